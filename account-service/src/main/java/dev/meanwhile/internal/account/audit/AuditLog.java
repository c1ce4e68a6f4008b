package dev.meanwhile.internal.account.audit;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.audit.AuditEntry;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.players.PlayerIds;
import dev.meanwhile.internal.platform.web.Page;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.util.RawValue;

@Component
class AuditLog implements PlayerData {
    record Entry(
            UUID id,
            Instant at,
            String operator,
            String service,
            String method,
            String route,
            @Nullable UUID playerId,
            @Nullable String playerName,
            @Nullable String reason,
            @Nullable RawValue details,
            String requestId) {}

    /** Null leaves a condition out. */
    record Filter(
            @Nullable String operator,
            @Nullable UUID player,
            @Nullable String service,
            @Nullable Instant since,
            @Nullable Instant until,
            boolean uploads) {}

    /** What a player is told: not who did it. */
    private record Action(
            Instant at,
            String method,
            String route,
            @Nullable String reason) {}

    private static final Pattern PLAYER_IN_ROUTE =
            Pattern.compile("/(?:players|scores|testers)/(" + PlayerIds.PATTERN + ")");

    /** A release of a thousand files is a thousand uploads, and none changes anything until it is published. */
    private static final String NOT_AN_UPLOAD = "route not like '/admin/v1/blobs/%'";

    private final JdbcClient jdbc;

    AuditLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Refuses nothing, since the write has happened; and the same entry twice is one. */
    void add(AuditEntry entry) {
        Matcher player = PLAYER_IN_ROUTE.matcher(entry.route());
        jdbc.sql("""
                        insert into audit_entry (id, at, operator, service, method, route, player_id, reason, details, request_id)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) on conflict do nothing""")
                .params(
                        entry.id(),
                        Timestamp.from(entry.at()),
                        entry.operator(),
                        entry.service(),
                        entry.method(),
                        entry.route())
                .param(player.find() ? UUID.fromString(player.group(1)) : null)
                .param(entry.reason() == null ? null : entry.reason().replace('\0', ' '))
                .param(entry.details() == null ? null : Json.STRICT.writeValueAsString(entry.details()))
                .param(entry.requestId())
                .update();
    }

    /** Newest first. */
    Page<Entry> read(Filter filter, @Nullable UUID after, int limit) {
        var conditions = new LinkedHashMap<String, @Nullable Object>();
        conditions.put("operator = ?", filter.operator());
        conditions.put("player_id = ?", filter.player());
        conditions.put("service = ?", filter.service());
        conditions.put("at >= cast(? as timestamptz)", Objects.toString(filter.since(), null));
        conditions.put("at < cast(? as timestamptz)", Objects.toString(filter.until(), null));
        conditions.put("(at, position) < (select at, position from audit_entry where id = ?)", after);
        conditions.values().removeIf(Objects::isNull);
        var where = new StringJoiner(" and ").add(filter.uploads() ? "true" : NOT_AN_UPLOAD);
        conditions.keySet().forEach(where::add);
        List<Entry> rows = jdbc.sql("select *, (select name from player where id = player_id) as player_name"
                        + " from audit_entry where " + where + " order by at desc, position desc limit ?")
                .params(conditions.values().toArray())
                .param(limit + 1)
                .query((row, number) -> entry(row))
                .list();
        return Page.of(rows, limit, Entry::id);
    }

    @Override
    public String section() {
        return "operatorActions";
    }

    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("select * from audit_entry where player_id = ? order by at, position")
                .param(playerId)
                .query(Action.class)
                .list();
    }

    /** Who did what, when and why remains, under an id that no longer leads to anyone. */
    @Override
    public void erase(UUID playerId) {
        jdbc.sql("update audit_entry set details = null where player_id = ?")
                .param(playerId)
                .update();
    }

    private static Entry entry(ResultSet row) throws SQLException {
        String details = row.getString("details");
        return new Entry(
                row.getObject("id", UUID.class),
                row.getTimestamp("at").toInstant(),
                row.getString("operator"),
                row.getString("service"),
                row.getString("method"),
                row.getString("route"),
                row.getObject("player_id", UUID.class),
                row.getString("player_name"),
                row.getString("reason"),
                details == null ? null : new RawValue(details),
                row.getString("request_id"));
    }
}
