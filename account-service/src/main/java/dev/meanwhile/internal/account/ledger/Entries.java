package dev.meanwhile.internal.account.ledger;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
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

    record NewEntry(UUID playerId, Cause cause, Map<String, Long> changes) {}

    /** What an entry is made once for. */
    record Key(UUID playerId, Cause.Kind kind, String key) {}

    private static final UnnestTable<NewEntry> NEW_ENTRIES = new UnnestTable<NewEntry>("given")
            .uuid("player_id", NewEntry::playerId)
            .text("kind", entry -> entry.cause().kind().name())
            .text(
                    "key_hash",
                    entry -> entry.cause().key() == null
                            ? null
                            : hash(entry.cause().key()))
            .text("changes", entry -> Json.STRICT.writeValueAsString(entry.changes()))
            .text("reason", entry -> entry.cause().reason())
            .text("operator", entry -> entry.cause().operator());

    private static final UnnestTable<Key> KEYS = new UnnestTable<Key>("given")
            .uuid("player_id", Key::playerId)
            .text("kind", key -> key.kind().name())
            .text("key_hash", key -> hash(key.key()));

    private static final TypeReference<TreeMap<String, Long>> AMOUNTS = new TypeReference<>() {};

    private final JdbcClient jdbc;
    private final Clock clock;

    Entries(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void append(List<NewEntry> entries) {
        jdbc.sql("""
                        insert into ledger_entry (at, player_id, kind, key_hash, changes, reason, operator)
                        select ?, player_id, kind, key_hash, changes::jsonb, reason, operator
                        from %s order by place""".formatted(NEW_ENTRIES.sql()))
                .param(Timestamp.from(clock.instant()))
                .params(NEW_ENTRIES.arrays(entries))
                .update();
    }

    Optional<Entry> find(UUID playerId, Cause.Kind kind, String key) {
        return findAll(List.of(new Key(playerId, kind, key))).values().stream().findAny();
    }

    Map<Key, Entry> findAll(List<Key> keys) {
        var found = new HashMap<Key, Entry>();
        // The limit keeps the planner to the index, however empty the table was when it planned.
        jdbc.sql("select place, found.* from " + KEYS.sql() + """
                        , lateral (select * from ledger_entry
                                   where (player_id, kind, key_hash) = (given.player_id, given.kind, given.key_hash)
                                   limit 1) found""")
                .params(KEYS.arrays(keys))
                .query(row -> {
                    found.put(keys.get(row.getInt("place") - 1), entry(row));
                });
        return found;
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
