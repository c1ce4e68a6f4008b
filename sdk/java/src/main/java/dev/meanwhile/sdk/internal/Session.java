package dev.meanwhile.sdk.internal;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.MeanwhileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import okhttp3.Request;
import org.jspecify.annotations.Nullable;

/** Who is signed in on this device. It makes calls as them, and refreshes their token once for all callers. */
public final class Session {
    private static final long MILLIS_USED_PER_SECOND_OF_LIFE = 800;

    record Granted(String playerId, String accessToken, String refreshToken, long expiresIn) {}

    /** @param renewAt in epoch milliseconds, by this device's clock */
    record Tokens(String playerId, String accessToken, String refreshToken, long renewAt) {}

    /** @param secrets by player, newest last, and kept after a sign-out: a guest has no other way back */
    record Kept(@Nullable Tokens tokens, Map<String, String> secrets) {}

    private final Http http;
    private final StateFile<Kept> file;
    private volatile Kept kept;

    public Session(Http http, Path file) {
        this.http = http;
        this.file = new StateFile<>(new Disk(), file, Kept.class);
        this.kept = this.file.read().orElse(new Kept(null, Map.of()));
    }

    public Http http() {
        return http;
    }

    public Optional<String> playerId() {
        return Optional.ofNullable(kept.tokens()).map(Tokens::playerId);
    }

    public String requirePlayerId() {
        return tokens().playerId();
    }

    public String accessToken() {
        Tokens tokens = tokens();
        return (System.currentTimeMillis() < tokens.renewAt() ? tokens : renewed(tokens)).accessToken();
    }

    /** Posts to a route that answers with tokens, and gives the player's id. */
    public synchronized String signIn(String path, JsonObject body) {
        Reply reply = http.send(Http.request("POST", http.url(path), body));
        Granted granted = reply.as(Granted.class);
        long renewAt = System.currentTimeMillis() + granted.expiresIn() * MILLIS_USED_PER_SECOND_OF_LIFE;
        var tokens = new Tokens(granted.playerId(), granted.accessToken(), granted.refreshToken(), renewAt);
        var secrets = new LinkedHashMap<>(kept.secrets());
        String earlier = secrets.remove(tokens.playerId());
        String secret = Json.text(reply.json(), "guestSecret", requireNonNullElse(earlier, ""));
        if (!secret.isEmpty()) {
            secrets.put(tokens.playerId(), secret);
        }
        keep(new Kept(tokens, secrets));
        return tokens.playerId();
    }

    /** As whoever is signed in, or else as this device's last guest, or else as a new one. */
    public synchronized String resumeOrCreate(JsonObject newGuest) {
        return playerId()
                .orElseGet(() -> kept.secrets().keySet().stream()
                        .reduce((earlier, later) -> later)
                        .map(this::signInWithSecret)
                        .orElseGet(() -> signIn("/v1/auth/guest", newGuest)));
    }

    public synchronized void forgetTokens() {
        keep(new Kept(null, kept.secrets()));
    }

    public synchronized void forgetPlayer(String playerId) {
        var secrets = new LinkedHashMap<>(kept.secrets());
        secrets.remove(playerId);
        keep(new Kept(null, secrets));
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
        Tokens used = tokensOf(playerId);
        try {
            return http.send(request.header("Authorization", "Bearer " + used.accessToken()));
        } catch (MeanwhileException e) {
            if (e.status() != 401) {
                throw e;
            }
        }
        return http.send(
                request.header("Authorization", "Bearer " + renewed(used).accessToken()));
    }

    /** Whoever comes first refreshes. The others wait here, and find the token already changed. */
    private synchronized Tokens renewed(Tokens stale) {
        String playerId = stale.playerId();
        if (tokensOf(playerId).equals(stale)) {
            try {
                signIn("/v1/auth/refresh", Json.object("refreshToken", stale.refreshToken()));
            } catch (MeanwhileException e) {
                recover(playerId, e);
            }
        }
        return tokensOf(playerId);
    }

    private void recover(String playerId, MeanwhileException refreshFailure) {
        try {
            if (refreshFailure.status() != 401 || !kept.secrets().containsKey(playerId)) {
                throw refreshFailure;
            }
            signInWithSecret(playerId);
        } catch (MeanwhileException e) {
            if (e.status() == 401) {
                forgetTokens();
            }
            throw e;
        }
    }

    private String signInWithSecret(String playerId) {
        String secret = kept.secrets().get(playerId);
        return signIn("/v1/auth/sign-in", Json.object("playerId", playerId, "guestSecret", secret));
    }

    private Tokens tokensOf(String playerId) {
        Tokens tokens = tokens();
        if (!tokens.playerId().equals(playerId)) {
            throw new MeanwhileException("signed_out", "Another player has signed in on this device.");
        }
        return tokens;
    }

    private Tokens tokens() {
        Tokens tokens = kept.tokens();
        if (tokens == null) {
            throw new MeanwhileException("signed_out", "Nobody is signed in on this device.");
        }
        return tokens;
    }

    private void keep(Kept next) {
        kept = next;
        file.write(next);
    }
}
