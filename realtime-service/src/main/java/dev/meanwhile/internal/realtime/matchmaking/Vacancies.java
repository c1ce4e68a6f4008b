package dev.meanwhile.internal.realtime.matchmaking;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.sockets.SocketSettings;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.realtime.rooms.Rooms;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Hands out the seats of public rooms, and lists new rooms. Call it in a transaction. */
@Component
class Vacancies {
    record RoomRef(UUID id, String code) {}

    /** The condition that {@code room}, joined with its world, can take a stranger. */
    static final String VACANT = "open and matchable and finished_at is null and not private and not moved and "
            + Rooms.TAKEN + " < seats" + " and (stored or owner in (select id from replica where not draining))";

    /** No two of these are easily mistaken for each other. */
    private static final String CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    private static final int CODE_LENGTH = 6;

    private final JdbcClient jdbc;
    private final SeatRows seats;
    private final Duration seatHeld;
    private final SecureRandom dice = new SecureRandom();

    Vacancies(JdbcClient jdbc, SeatRows seats, SocketSettings settings) {
        this.jdbc = jdbc;
        this.seats = seats;
        this.seatHeld = settings.seatHeld();
    }

    /** The seat that the player has just been given or is waiting in, or else a free one in the oldest room. */
    Optional<RoomRef> reserve(Pool pool, UUID playerId, Set<UUID> refused) {
        pool.lock(jdbc);
        String mine = "finished_at is null and not private and not moved and id = any(array("
                + "select id from seat join world on id = world_id where player_id = :player and " + SeatRows.TAKEN
                + " and (open or taken_at > now() - :held * interval '1 millisecond')))";
        Optional<RoomRef> room = first(mine, pool, playerId, refused).or(() -> first(VACANT, pool, playerId, refused));
        room.ifPresent(found -> reserve(found.id(), playerId));
        return room;
    }

    void reserve(UUID roomId, UUID playerId) {
        seats.reserve(roomId, playerId, seatHeld);
    }

    RoomRef list(UUID id, Pool pool, boolean isPrivate, int seatCount, Options options) {
        while (true) {
            String code = dice.ints(CODE_LENGTH, 0, CODE_LETTERS.length())
                    .mapToObj(index -> CODE_LETTERS.substring(index, index + 1))
                    .collect(Collectors.joining());
            int inserted = jdbc.sql("""
                            insert into room (id, code, private, pool, seats, options) values (?, ?, ?, ?, ?, ?)
                            on conflict (code) do nothing""")
                    .params(id, code, isPrivate, pool.name(), seatCount, Json.STRICT.writeValueAsString(options))
                    .update();
            if (inserted == 1) {
                return new RoomRef(id, code);
            }
        }
    }

    private Optional<RoomRef> first(String condition, Pool pool, UUID playerId, Set<UUID> refused) {
        // The + 0 keeps the planner from walking the index of serials, through every room that has ended.
        return jdbc.sql("select id, code from room join world using (id) where type = :type and pool = :pool"
                        + " and id <> all(:refused) and " + condition + " order by serial + 0 limit 1")
                .param("type", pool.type())
                .param("pool", pool.name())
                .param("player", playerId)
                .param("held", seatHeld.toMillis())
                .param("refused", refused.toArray(UUID[]::new))
                .query(RoomRef.class)
                .optional();
    }
}
