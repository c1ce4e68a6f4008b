package dev.meanwhile.internal.account.players;

import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.players.Profile;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.HashMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What other services poll. */
@RestController
class FeedController {

    private record Change(UUID id, Instant changedAt) {}

    private final JdbcClient jdbc;
    private final RevocationTable revocations;

    FeedController(JdbcClient jdbc, RevocationTable revocations) {
        this.jdbc = jdbc;
        this.revocations = revocations;
    }

    @GetMapping("/internal/revocations")
    Revocation.Changes revocations(@RequestParam @Nullable Instant since) {
        return revocations.since(since);
    }

    @GetMapping("/internal/players/changed")
    Profile.Changes changed(@RequestParam @Nullable Instant since) {
        Instant next = FeedPosition.next(jdbc);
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
}
