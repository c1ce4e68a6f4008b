package dev.meanwhile.sdk.internal;

import static dev.meanwhile.sdk.MeanwhileException.SIGNED_OUT;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.Account.SignedOut;
import dev.meanwhile.sdk.MeanwhileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Who is signed in on this device. It makes calls as them, and refreshes their token once for all callers. */
public final class Session {
    private static final long MILLIS_USED_PER_SECOND_OF_LIFE = 800;

    record Granted(
            String playerId,
            String accessToken,
            String refreshToken,
            long expiresIn,
            @Nullable String guestSecret) {}

    /** @param renewAt in epoch milliseconds, by this device's clock */
    record Tokens(String playerId, String accessToken, String refreshToken, long renewAt) {}

    /**
     * @param secrets by player, newest last, and kept after a sign-out: a guest has no other way back
     * @param signedOut from when the server ended a sign-in until the next one
     */
    record Kept(
            @Nullable Tokens tokens,
            Map<String, String> secrets,
            @Nullable SignedOut signedOut) {}

    private final List<Consumer<SignedOut>> signOutListeners = new CopyOnWriteArrayList<>();
    private final AtomicBoolean listenersKnow = new AtomicBoolean();
    private final Http http;
    private final StateFile<Kept> file;
    private final @Nullable String deviceName;
    private volatile Kept kept;

    public Session(Http http, Path file, @Nullable String deviceName) {
        this.http = http;
        this.file = new StateFile<>(new Disk(), file, Kept.class);
        this.deviceName = deviceName;
        this.kept = this.file.read().orElse(new Kept(null, Map.of(), null));
    }

    public Http http() {
        return http;
    }

    public Optional<String> playerId() {
        return Optional.ofNullable(kept.tokens()).map(Tokens::playerId);
    }

    public Optional<SignedOut> signedOut() {
        return Optional.ofNullable(kept.signedOut());
    }

    public Runnable onSignedOut(Consumer<SignedOut> listener) {
        signOutListeners.add(listener);
        return () -> signOutListeners.remove(listener);
    }

    public String requirePlayerId() {
        return tokens().playerId();
    }

    public String accessToken() {
        Tokens tokens = tokens();
        return System.currentTimeMillis() < tokens.renewAt()
                ? tokens.accessToken()
                : tokenAfter(tokens.playerId(), tokens.accessToken(), "token_expired");
    }

    /**
     * Whoever comes first refreshes. The others wait here, and find the token already changed.
     *
     * @param code with which the server refused the stale token
     */
    public synchronized String tokenAfter(String playerId, String stale, String code) {
        Tokens tokens = tokensOf(playerId);
        if (tokens.accessToken().equals(stale)) {
            keepOrEnd(
                    () -> refresh(tokens), new SignedOut(playerId, code.equals("player_deleted") ? code : SIGNED_OUT));
        }
        return tokensOf(playerId).accessToken();
    }

    /** Posts to a route that answers with tokens, and gives the player's id. */
    public synchronized String signIn(String path, JsonObject body) {
        keep(askToSignIn(path, body));
        return requirePlayerId();
    }

    /**
     * As whoever is signed in, or else as this device's last guest, or else as a new one. Nobody takes the place of a
     * player whom the server has signed out.
     */
    public synchronized String resumeOrCreate(JsonObject newGuest) {
        if (kept.tokens() == null) {
            SignedOut last = signedOut()
                    .orElse(kept.secrets().keySet().stream()
                            .reduce((earlier, later) -> later)
                            .map(lastGuest -> new SignedOut(lastGuest, SIGNED_OUT))
                            .orElse(null));
            if (last == null) {
                return signIn("/v1/auth/guest", newGuest);
            }
            if (kept.secrets().containsKey(last.playerId())) {
                keepOrEnd(() -> askWithSecret(last.playerId()), last);
            }
        }
        return requirePlayerId();
    }

    public synchronized void forgetTokens() {
        store(new Kept(null, kept.secrets(), null));
    }

    public synchronized void forgetPlayer(String playerId) {
        var secrets = new LinkedHashMap<>(kept.secrets());
        secrets.remove(playerId);
        store(new Kept(null, secrets, null));
    }

    public Reply get(String template, Object... values) {
        return send(Http.request("GET", http.url(template, values), null));
    }

    public Reply post(@Nullable Object body, String template, Object... values) {
        return send(Http.request("POST", http.url(template, values), body));
    }

    public Reply send(Request.Builder request) {
        return sendAs(requirePlayerId(), request);
    }

    /** Fails rather than give one player's call to another who signed in meanwhile. */
    public Reply sendAs(String playerId, Request.Builder request) {
        String token = tokensOf(playerId).accessToken();
        try {
            return http.send(request.header("Authorization", "Bearer " + token));
        } catch (MeanwhileException e) {
            if (e.status() != 401) {
                throw e;
            }
            return http.send(request.header("Authorization", "Bearer " + tokenAfter(playerId, token, e.code())));
        }
    }

    private Granted refresh(Tokens stale) {
        try {
            return ask("/v1/auth/refresh", Json.object("refreshToken", stale.refreshToken()));
        } catch (MeanwhileException e) {
            if (e.status() != 401 || !kept.secrets().containsKey(stale.playerId())) {
                throw e;
            }
            return askWithSecret(stale.playerId());
        }
    }

    private Granted askWithSecret(String playerId) {
        String secret = kept.secrets().get(playerId);
        return askToSignIn("/v1/auth/sign-in", Json.object("playerId", playerId, "guestSecret", secret));
    }

    private Granted askToSignIn(String path, JsonObject body) {
        if (deviceName != null) {
            body.addProperty("device", deviceName);
        }
        return ask(path, body);
    }

    private Granted ask(String path, JsonObject body) {
        return http.send(Http.request("POST", http.url(path), body)).as(Granted.class);
    }

    /** The call that meets the server's refusal fails with it, and later calls with {@code signed_out}. */
    private void keepOrEnd(Supplier<Granted> ask, SignedOut otherwise) {
        try {
            keep(ask.get());
        } catch (MeanwhileException e) {
            if (e.status() == 401) {
                store(new Kept(null, kept.secrets(), otherwise));
                tellOnce(otherwise);
            }
            throw e;
        }
    }

    private void keep(Granted granted) {
        long renewAt = System.currentTimeMillis() + granted.expiresIn() * MILLIS_USED_PER_SECOND_OF_LIFE;
        var tokens = new Tokens(granted.playerId(), granted.accessToken(), granted.refreshToken(), renewAt);
        var secrets = new LinkedHashMap<>(kept.secrets());
        String earlier = secrets.remove(tokens.playerId());
        String secret = granted.guestSecret() == null ? earlier : granted.guestSecret();
        if (secret != null) {
            secrets.put(tokens.playerId(), secret);
        }
        store(new Kept(tokens, secrets, null));
        listenersKnow.set(false);
    }

    private Tokens tokensOf(String playerId) {
        Tokens tokens = tokens();
        if (!tokens.playerId().equals(playerId)) {
            throw new MeanwhileException(SIGNED_OUT, "Another player has signed in on this device.");
        }
        return tokens;
    }

    private Tokens tokens() {
        Kept now = kept;
        SignedOut signedOut = now.signedOut();
        if (signedOut != null) {
            tellOnce(signedOut);
            String what = signedOut.isDeleted() ? "This player was deleted" : "This device was signed out";
            throw new MeanwhileException(
                    401, SIGNED_OUT, what + ". Sign in, or start as a new guest.", new JsonObject());
        }
        Tokens tokens = now.tokens();
        if (tokens == null) {
            throw new MeanwhileException(SIGNED_OUT, "Nobody is signed in on this device.");
        }
        return tokens;
    }

    /** On a thread that holds no lock, so that a listener may wait for the player and then sign in. */
    private void tellOnce(SignedOut signedOut) {
        if (!listenersKnow.getAndSet(true)) {
            signOutListeners.forEach(
                    listener -> Threads.named("meanwhile-signed-out").execute(() -> listener.accept(signedOut)));
        }
    }

    private void store(Kept next) {
        kept = next;
        file.write(next);
    }
}
