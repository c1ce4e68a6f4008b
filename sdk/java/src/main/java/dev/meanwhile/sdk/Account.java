package dev.meanwhile.sdk;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Who plays on this device. A sign-in outlasts the run, and each way of signing in gives the player's id. */
public final class Account {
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
     * Call it at every launch. It carries on as whoever is signed in, with no network; or else as this device's last
     * guest; and only on a device that has had none does it make a new guest, with this name.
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
        session.sendAs(playerId, Http.request("DELETE", session.http().url("/v1/me"), null));
        session.forgetPlayer(playerId);
    }

    private String signedIn(String playerId) {
        onSignIn.run();
        return playerId;
    }
}
