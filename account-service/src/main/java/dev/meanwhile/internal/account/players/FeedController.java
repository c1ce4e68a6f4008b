package dev.meanwhile.internal.account.players;

import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.players.Profile;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What other services poll. Positions are times of the database's clock, which all replicas share. */
@RestController
class FeedController {

    private record Change(UUID id, Instant changedAt) {}

    /** A change is stamped before it commits, so each poll goes back over this much. */
    private static final Duration SLOWEST_COMMIT = Duration.ofSeconds(10);

    private final JdbcClient jdbc;
    private final Clock clock;

    FeedController(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @GetMapping("/internal/revocations")
    Revocation.Changes revocations(@RequestParam @Nullable Instant since) {
        Instant next = nextPosition();
        var query = since == null
                ? jdbc.sql("select * from revocation where until > ?").param(Timestamp.from(clock.instant()))
                : jdbc.sql("select * from revocation where changed_at >= ?").param(Timestamp.from(since));
        return new Revocation.Changes(query.query(Revocation.class).list(), next);
    }

    @GetMapping("/internal/players/changed")
    Profile.Changes changed(@RequestParam @Nullable Instant since) {
        Instant next = nextPosition();
        var changed = new HashMap<UUID, Instant>();
        if (since != null) {
            jdbc.sql("select id, changed_at from player where changed_at >= ?")
                    .param(Timestamp.from(since))
                    .query((row, n) -> new Change(
                            row.getObject(1, UUID.class), row.getTimestamp(2).toInstant()))
                    .list()
                    .forEach(change -> changed.put(change.id(), change.changedAt()));
        }
        return new Profile.Changes(changed, next);
    }

    private Instant nextPosition() {
        return jdbc.sql("select now()")
                .query(Timestamp.class)
                .single()
                .toInstant()
                .minus(SLOWEST_COMMIT);
    }
}
