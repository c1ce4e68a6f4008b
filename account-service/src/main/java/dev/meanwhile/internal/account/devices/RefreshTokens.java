package dev.meanwhile.internal.account.devices;

import dev.meanwhile.internal.account.credentials.Secrets;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Each device has one chain of refresh tokens. A token's successor is derived from it, so all who present it within
 * the grace period are given the same one, though only hashes are stored.
 */
@Component
class RefreshTokens {

    private record Link(
            @Nullable Instant usedAt,
            @Nullable String usedWith,
            @Nullable String nextSalt) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Duration grace;

    RefreshTokens(JdbcClient jdbc, Clock clock, DeviceSettings settings, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.grace = settings.refreshGrace();
        periodicTasks.every(
                Duration.ofMinutes(10),
                "forget used refresh tokens",
                () -> jdbc.sql("delete from refresh_token where used_at < ?")
                        .param(Timestamp.from(clock.instant().minus(settings.reuseMemory())))
                        .update());
    }

    String first(UUID deviceId) {
        return store(deviceId, Secrets.next());
    }

    /**
     * The newest token of the chain; empty if this one was used before the grace period. Lock the player first.
     *
     * @param callKey is the same in every try of one call, so that a try that was held up is not taken for theft
     */
    Optional<String> rotate(UUID deviceId, String token, @Nullable String callKey) {
        String call = callKey == null ? null : Sha256.of(callKey);
        Link link = find(token);
        if (link.usedAt() == null) {
            String salt = Secrets.next();
            jdbc.sql("update refresh_token set used_at = ?, used_with = ?, next_salt = ? where hash = ?")
                    .param(Timestamp.from(clock.instant()))
                    .param(call)
                    .params(salt, Sha256.of(token))
                    .update();
            return Optional.of(store(deviceId, successor(token, salt)));
        }
        if (link.usedAt().plus(grace).isBefore(clock.instant())) {
            if (call != null && call.equals(link.usedWith())) {
                throw unknown();
            }
            return Optional.empty();
        }
        // A late answer must not hand back a token that has been used since.
        String newest = token;
        while (link.nextSalt() != null) {
            newest = successor(newest, link.nextSalt());
            link = find(newest);
        }
        return Optional.of(newest);
    }

    static Problem unknown() {
        return Problem.unauthorized("invalid_refresh_token", "The refresh token is not a current one. Sign in again.");
    }

    private Link find(String token) {
        return jdbc.sql("select used_at, used_with, next_salt from refresh_token where hash = ?")
                .param(Sha256.of(token))
                .query(Link.class)
                .optional()
                .orElseThrow(RefreshTokens::unknown);
    }

    private String store(UUID deviceId, String token) {
        jdbc.sql("insert into refresh_token (hash, device_id) values (?, ?)")
                .params(Sha256.of(token), deviceId)
                .update();
        return token;
    }

    private static String successor(String token, String salt) {
        return Sha256.of(token + salt);
    }
}
