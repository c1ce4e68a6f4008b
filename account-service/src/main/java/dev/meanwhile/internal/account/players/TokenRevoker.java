package dev.meanwhile.internal.account.players;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.Revocations;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Ends access tokens before they expire: at once on this replica, and within a poll everywhere else. */
@Component
public class TokenRevoker {

    // The margin covers replicas whose clocks differ, and a token that was being issued at that moment.
    private static final Duration OUTLASTS_TOKENS = AccessTokens.LIFETIME.plusMinutes(10);

    private final JdbcClient jdbc;
    private final Clock clock;
    private final RevocationTable table;
    private final Revocations thisReplica;

    TokenRevoker(
            JdbcClient jdbc, Clock clock, RevocationTable table, Revocations thisReplica, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.table = table;
        this.thisReplica = thisReplica;
        periodicTasks.every(
                Duration.ofMinutes(10),
                "forget old revocations",
                () -> jdbc.sql("delete from revocation where until < ? and changed_at < now() - interval '2 hours'")
                        .param(Timestamp.from(clock.instant()))
                        .update());
    }

    /** Call it inside the transaction of the cause. */
    public void revoke(UUID subject, Revocation.Reason reason) {
        revoke(subject, reason, null);
    }

    /** @param until null for good; a time in the past lifts an earlier revocation */
    public void revoke(UUID subject, Revocation.Reason reason, @Nullable Instant until) {
        Instant latest = clock.instant().plus(OUTLASTS_TOKENS);
        Instant end = until == null || until.isAfter(latest) ? latest : until;
        jdbc.sql("""
                        insert into revocation values (?, ?, ?, clock_timestamp())
                        on conflict (subject) do update
                        set reason = excluded.reason, until = excluded.until, changed_at = excluded.changed_at""").params(subject, reason.name(), Timestamp.from(end)).update();
        Revocation stored = table.of(subject);
        TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            @Override
            public void afterCommit() {
                thisReplica.learn(stored);
            }
        });
    }
}
