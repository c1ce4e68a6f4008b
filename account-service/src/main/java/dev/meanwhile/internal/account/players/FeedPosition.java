package dev.meanwhile.internal.account.players;

import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Where a poll for changes goes on from: a time of the database's clock, which all replicas share. */
final class FeedPosition {

    /** A change is stamped before it commits, so each poll goes back over this much. */
    private static final Duration SLOWEST_COMMIT = Duration.ofSeconds(10);

    private FeedPosition() {}

    static Instant next(JdbcClient jdbc) {
        return jdbc.sql("select now()")
                .query(Timestamp.class)
                .single()
                .toInstant()
                .minus(SLOWEST_COMMIT);
    }
}
