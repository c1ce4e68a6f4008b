package dev.meanwhile.internal.account.credentials;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Rate limits by whom an attempt is aimed at; the gateway limits by where it comes from. The counts are in the
 * database, so replicas share them, and an address with no account is counted like any other.
 */
@Component
public class AttemptLimiter {
    public enum Kind {
        PLAYER_PASSWORD,
        OPERATOR_PASSWORD,
        LINK,
        MAIL,
        EXPORT
    }

    private record Count(long attempts, Instant windowEnds) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final AttemptSettings settings;
    private final boolean enforced;

    AttemptLimiter(
            JdbcClient jdbc,
            Clock clock,
            AttemptSettings settings,
            @Value("${meanwhile.rate-limits:on}") boolean enforced,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.settings = settings;
        this.enforced = enforced;
        periodicTasks.every(
                Duration.ofMinutes(10),
                "forget old attempts",
                () -> jdbc.sql("delete from attempt_count where window_ends < ?")
                        .param(Timestamp.from(clock.instant()))
                        .update());
    }

    /** Throws a 429 past the limit. Call it before the attempt, and outside a transaction, which could undo it. */
    public void count(Kind kind, Object target) {
        if (!enforced) {
            return;
        }
        Instant now = clock.instant();
        Count count = jdbc.sql("""
                        insert into attempt_count as c values (:key, 1, :ends)
                        on conflict (key_hash) do update
                        set attempts = case when c.window_ends > :now then c.attempts + 1 else 1 end,
                            window_ends = case when c.window_ends > :now then c.window_ends else excluded.window_ends end
                        returning attempts, window_ends""")
                .param("key", key(kind, target))
                .param("now", Timestamp.from(now))
                .param("ends", Timestamp.from(now.plus(settings.window())))
                .query(Count.class)
                .single();
        if (count.attempts() > limit(kind)) {
            throw Problem.rateLimited(
                    "The limit is %d attempts in %d minutes. Try again later."
                            .formatted(limit(kind), settings.window().toMinutes()),
                    Duration.between(now, count.windowEnds()));
        }
    }

    public void forgive(Kind kind, Object target) {
        jdbc.sql("delete from attempt_count where key_hash = ?")
                .param(key(kind, target))
                .update();
    }

    private int limit(Kind kind) {
        return switch (kind) {
            case PLAYER_PASSWORD, OPERATOR_PASSWORD -> settings.passwords();
            case LINK -> settings.links();
            case MAIL -> settings.mails();
            case EXPORT -> settings.exports();
        };
    }

    private static String key(Kind kind, Object target) {
        return Sha256.of(kind + " " + target);
    }
}
