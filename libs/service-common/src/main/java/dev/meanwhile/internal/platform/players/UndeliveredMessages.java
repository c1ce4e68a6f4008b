package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.audit.AuditEntry;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A player's dead letters, and what the outbox still holds about them. */
@Component
class UndeliveredMessages implements PlayerData {

    private record Exported(
            String kind,
            Instant sentAt,
            String code,
            @Nullable String message) {}

    private final JdbcClient jdbc;

    UndeliveredMessages(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public String section() {
        return "deadLetters";
    }

    /** An audit entry names its operator, which a player is not told. */
    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("""
                        select substring(path from '[^/]*$') as kind, created_at as sent_at, code,
                               case when path <> ? then convert_from(body, 'UTF8') end as message
                        from dead_letter where player_id = ? order by id""")
                .params(AuditEntry.PATH, playerId)
                .query(Exported.class)
                .list();
    }

    /** A queued message could bring back what its receiver has erased. Erasures must still arrive, as must the audit log. */
    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from outbox where player_id = ? and path not in (?, ?)")
                .params(playerId, Erasure.PATH, AuditEntry.PATH)
                .update();
        jdbc.sql("delete from dead_letter where player_id = ? and path <> ?")
                .params(playerId, Erasure.PATH)
                .update();
    }
}
