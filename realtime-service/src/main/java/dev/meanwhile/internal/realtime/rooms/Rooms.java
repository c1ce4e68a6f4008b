package dev.meanwhile.internal.realtime.rooms;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Looks rooms up on all replicas, from what each has listed. */
@Component
public class Rooms {
    /** A null matches anything. */
    record Filter(@Nullable String type, @Nullable UUID player, Scope scope, boolean finished) {
        Filter {
            type = TypedText.cleanOrNull(type);
        }
    }

    enum Scope {
        PUBLIC,
        /** Those that the player can open: they have a seat, and a finished one still has its state. */
        SEATED,
        ALL
    }

    /** How many seats of {@code room} are taken or reserved. */
    public static final String TAKEN =
            "(select count(*) from seat where world_id = room.id and " + SeatRows.TAKEN + ")";

    /** As the index of running rooms spells it. */
    private static final String RUNNING = "(finished_at is null) is true";

    private static final String SELECT = "select id as room_id, type, code, private as is_private, seats, " + TAKEN
            + " as taken, open, created_at, finished_at, serial from room join world using (id) where ";

    private final WorldTypes types;
    private final JdbcClient jdbc;

    Rooms(WorldTypes types, JdbcClient jdbc) {
        this.types = types;
        this.jdbc = jdbc;
    }

    public Room get(UUID id) {
        return one("id = ?", id);
    }

    /** Codes are read aloud and typed, so case, invisible characters and the spaces around them do not count. */
    public Room byCode(String code) {
        return one("code = ?", TypedText.clean(code).toUpperCase(Locale.ROOT));
    }

    /** The public game to watch for a spectator who named none: a full one before one that waits. */
    public Room toWatch(String type) {
        return one("type = ? and " + RUNNING + " and not private order by open, serial desc limit 1", type);
    }

    /** Newest first. */
    Page<Room> list(Filter filter, @Nullable Long cursor, @Nullable Integer asked) {
        int limit = Page.limit(asked);
        var conditions = new StringJoiner(" and ");
        conditions.add("serial < :cursor").add(filter.finished() ? "finished_at is not null" : RUNNING);
        if (filter.type() != null) {
            conditions.add("type = :type");
        }
        if (filter.scope() == Scope.PUBLIC) {
            conditions.add("not private");
        }
        if (filter.scope() == Scope.SEATED && filter.finished()) {
            conditions.add("stored");
        }
        if (filter.player() != null) {
            String seated = filter.finished() && filter.scope() == Scope.ALL ? "true" : SeatRows.TAKEN;
            conditions.add("id in (select world_id from seat where player_id = :player and " + seated + ")");
        }
        List<Room> rows = jdbc.sql(SELECT + conditions + " order by serial desc limit :limit")
                .param("cursor", requireNonNullElse(cursor, Long.MAX_VALUE))
                .param("type", filter.type())
                .param("player", filter.player())
                .param("limit", limit + 1)
                .query(Room.class)
                .list();
        return Page.of(rows, limit, Room::serial);
    }

    private Room one(String condition, Object value) {
        return jdbc.sql(SELECT + condition)
                .param(value)
                .query(Room.class)
                .optional()
                .orElseThrow(types::notFound);
    }
}
