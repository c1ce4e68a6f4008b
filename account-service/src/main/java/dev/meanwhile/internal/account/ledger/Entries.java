package dev.meanwhile.internal.account.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Sha256;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.core.type.TypeReference;

/** The ledger's history. Nothing but the erasure of its player changes an entry. */
@Component
class Entries {

    record Entry(
            long id,
            Cause.Kind kind,
            Map<String, Long> changes,
            String reason,
            @Nullable String operator,
            Instant at) {

        Entry withoutOperator() {
            return new Entry(id, kind, changes, reason, null, at);
        }
    }

    private static final TypeReference<TreeMap<String, Long>> AMOUNTS = new TypeReference<>() {};

    private final JdbcClient jdbc;
    private final Clock clock;

    Entries(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void append(UUID playerId, Cause cause, Map<String, Long> changes) {
        jdbc.sql("""
                        insert into ledger_entry (player_id, kind, key_hash, changes, reason, operator, at)
                        values (?, ?, ?, ?::jsonb, ?, ?, ?)""")
                .param(playerId)
                .param(cause.kind().name())
                .param(cause.key() == null ? null : hash(cause.key()))
                .param(Json.STRICT.writeValueAsString(changes))
                .param(cause.reason())
                .param(cause.operator())
                .param(Timestamp.from(clock.instant()))
                .update();
    }

    Optional<Entry> find(UUID playerId, Cause.Kind kind, String key) {
        return jdbc.sql("select * from ledger_entry where player_id = ? and kind = ? and key_hash = ?")
                .params(playerId, kind.name(), hash(key))
                .query((row, number) -> entry(row))
                .optional();
    }

    /** Newest first, without those that changed nothing and are kept only for their key. */
    List<Entry> before(UUID playerId, long id, int limit) {
        return jdbc.sql("""
                        select * from ledger_entry where player_id = ? and id < ? and changes <> '{}'
                        order by id desc limit ?""")
                .params(playerId, id, limit)
                .query((row, number) -> entry(row))
                .list();
    }

    void erase(UUID playerId) {
        jdbc.sql("delete from ledger_entry where player_id = ?").param(playerId).update();
    }

    private static String hash(String key) {
        return Sha256.of(key.getBytes(UTF_8));
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getLong("id"),
                Cause.Kind.valueOf(row.getString("kind")),
                Json.STRICT.readValue(row.getString("changes"), AMOUNTS),
                row.getString("reason"),
                row.getString("operator"),
                row.getTimestamp("at").toInstant());
    }
}
