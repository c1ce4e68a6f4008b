package dev.meanwhile.internal.realtime.matchmaking;

import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Limits the unfinished rooms of one player. */
@Component
class RoomQuota {
    record Held(List<UUID> roomIds, int limit) {
        /** @param roomId null for a new room */
        void checkRoomFor(@Nullable UUID roomId) {
            if (roomIds.size() >= limit && (roomId == null || !roomIds.contains(roomId))) {
                throw Problem.conflict(
                        "too_many_rooms", "You are in " + limit + " unfinished games. Finish or leave one first.");
            }
        }
    }

    private final JdbcClient jdbc;
    private final SeatRows seats;
    private final int limit;

    RoomQuota(JdbcClient jdbc, SeatRows seats, MatchmakingSettings settings) {
        this.jdbc = jdbc;
        this.seats = seats;
        this.limit = settings.roomsPerPlayer();
    }

    /** Until the transaction ends, no replica gives this player another seat. Call it before locking a pool. */
    Held lock(UUID playerId) {
        jdbc.sql("select pg_advisory_xact_lock(hashtextextended(?, 2))")
                .param(playerId.toString())
                .query()
                .singleRow();
        return new Held(seats.heldBy(playerId), limit);
    }
}
