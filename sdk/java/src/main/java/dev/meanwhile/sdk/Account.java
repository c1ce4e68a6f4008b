package dev.meanwhile.sdk;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Who plays on this device. A sign-in outlasts the run, and each way of signing in gives the player's id. */
public final class Account {

    /** @param reason {@code signed_out}, or {@code player_deleted} if the server could still say so */
    public record SignedOut(String playerId, String reason) {
        public boolean isDeleted() {
            return reason.equals("player_deleted");
        }
    }

    /** @param current whether it is this device */
    public record Device(String id, String name, String signedInAt, String lastSeenAt, boolean current) {}

    private final Session session;
    private final Runnable onSignIn;

    Account(Session session, Runnable onSignIn) {
        this.session = session;
        this.onSignIn = onSignIn;
    }

    /** Empty while nobody is signed in. */
    public Optional<String> playerId() {
        return session.playerId();
    }

    /**
     * Whose sign-in the server has ended, as after a password reset or a deletion on another device. It lasts, across
     * runs, until somebody signs in or {@link #signInAsNewGuest} is called. Calls fail with {@code signed_out} meanwhile.
     */
    public Optional<SignedOut> signedOut() {
        return session.signedOut();
    }

    /**
     * The listener is called once, on a thread of its own, when a call finds this device {@link #signedOut}.
     *
     * @return removes the listener
     */
    public Runnable onSignedOut(Consumer<SignedOut> listener) {
        return session.onSignedOut(listener);
    }

    /**
     * Call it at every launch. It carries on as whoever is signed in, with no network; or else as this device's last
     * guest; and only on a device that has had none does it make a new guest, with this name. It fails on a device
     * that is {@link #signedOut}.
     */
    public String signInAsGuest(@Nullable String name) {
        return playerId().orElseGet(() -> signedIn(session.resumeOrCreate(Json.object("name", name))));
    }

    /** Starts afresh. The SDK never does this by itself for a guest whom the server no longer accepts. */
    public String signInAsNewGuest(@Nullable String name) {
        return signedIn(session.signIn("/v1/auth/guest", Json.object("name", name)));
    }

    public String signInWithEmail(String email, String password) {
        return signedIn(session.signIn("/v1/auth/sign-in", Json.object("email", email, "password", password)));
    }

    public String signInWithProvider(String provider, String idToken) {
        return signedIn(session.signIn("/v1/auth/sign-in", Json.object("provider", provider, "idToken", idToken)));
    }

    /** Moves an account to this device, with the {@link #newTransferCode} of its old one. */
    public String signInWithCode(String code) {
        return signedIn(session.signIn("/v1/auth/transfer", Json.object("code", code)));
    }

    public String newTransferCode() {
        return Json.text(session.post(null, "/v1/me/transfer-code").json(), "code", "");
    }

    public void linkEmail(String email, String password) {
        session.post(Json.object("email", email, "password", password), "/v1/me/identities");
    }

    public void linkProvider(String provider, String idToken) {
        session.post(Json.object("provider", provider, "idToken", idToken), "/v1/me/identities");
    }

    /** Mails a code for {@link #resetPassword}, if the address is a player's. Needs no sign-in. */
    public void forgotPassword(String email) {
        postAsNobody("/v1/auth/forgot-password", Json.object("email", email));
    }

    /** Signs every device of that player out, this one too. Follow it with {@link #signInWithEmail}. */
    public void resetPassword(String code, String password) {
        postAsNobody("/v1/auth/reset-password", Json.object("code", code, "password", password));
    }

    /** Where the player is signed in, most recently seen first. */
    public List<Device> devices() {
        return session.get("/v1/me/devices").items(Device.class);
    }

    /** Takes the id of one of the {@link #devices}. For this device it is {@link #signOut}. */
    public void signOutDevice(String id) {
        String playerId = session.requirePlayerId();
        if (devices().stream().anyMatch(device -> device.id().equals(id) && device.current())) {
            signOut();
            return;
        }
        try {
            session.sendAs(playerId, Http.request("DELETE", session.http().url("/v1/me/devices/{}", id), null));
        } catch (MeanwhileException e) {
            // A second try finds it gone.
            if (!e.code().equals("device_not_found")) {
                throw e;
            }
        }
    }

    public void signOutOtherDevices() {
        session.send(Http.request("DELETE", session.http().url("/v1/me/devices"), null));
    }

    /** The answer of {@code GET /v1/me}. */
    public JsonObject profile() {
        return session.get("/v1/me").json();
    }

    public void rename(String name) {
        session.send(Http.request("PATCH", session.http().url("/v1/me"), Json.object("name", name)));
    }

    /** A token with time left, to hand to the account page or to a server of your own. It may call the server. */
    public String accessToken() {
        return session.accessToken();
    }

    /** For when an earlier token got a 401. It is renewed, or this device is found {@link #signedOut}. */
    public String accessToken(String refused) {
        return session.tokenAfter(session.requirePlayerId(), refused, MeanwhileException.SIGNED_OUT);
    }

    /** This device forgets its tokens even if the server cannot be told. A guest can come back. */
    public void signOut() {
        try {
            session.post(null, "/v1/auth/sign-out");
        } finally {
            session.forgetTokens();
        }
    }

    /** Deletes the player and all that they own, for good. */
    public void delete() {
        String playerId = session.requirePlayerId();
        try {
            session.sendAs(playerId, Http.request("DELETE", session.http().url("/v1/me"), null));
        } catch (MeanwhileException e) {
            // A second try finds the player gone.
            if (!signedOut().map(SignedOut::isDeleted).orElse(false)) {
                throw e;
            }
        }
        session.forgetPlayer(playerId);
    }

    private void postAsNobody(String path, JsonObject body) {
        session.http().send(Http.request("POST", session.http().url(path), body));
    }

    private String signedIn(String playerId) {
        onSignIn.run();
        return playerId;
    }
}
