package dev.meanwhile.internal.account.players;

import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.RevocationFeed;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the stored revocations. This service's replicas read them here, so that none needs another to get ready. */
@Component
class RevocationTable implements RevocationFeed {
    private static final String SELECT = """
            select subject, reason, until, ban_reason, banned_until
            from revocation left join player on id = subject where\s""";

    private final JdbcClient jdbc;
    private final Clock clock;

    RevocationTable(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    @Override
    public Revocation.Changes since(@Nullable Instant position) {
        Instant next = FeedPosition.next(jdbc);
        var query = position == null
                ? jdbc.sql(SELECT + "until > ?").param(Timestamp.from(clock.instant()))
                : jdbc.sql(SELECT + "revocation.changed_at >= ?").param(Timestamp.from(position));
        return new Revocation.Changes(query.query(Revocation.class).list(), next);
    }

    Revocation of(UUID subject) {
        return jdbc.sql(SELECT + "subject = ?")
                .param(subject)
                .query(Revocation.class)
                .single();
    }
}
