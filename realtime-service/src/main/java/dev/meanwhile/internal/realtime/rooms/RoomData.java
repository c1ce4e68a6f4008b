package dev.meanwhile.internal.realtime.rooms;

import dev.meanwhile.internal.host.routing.PlayerEraser;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WriteBehindQueue;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
class RoomData implements PlayerData {
    private final Rooms rooms;
    private final SeatRows seats;
    private final WorldRows rows;
    private final ReplayStore replays;
    private final WriteBehindQueue writeBehind;
    private final WorldRouter worlds;
    private final PlayerEraser eraser;

    RoomData(
            Rooms rooms,
            SeatRows seats,
            WorldRows rows,
            ReplayStore replays,
            WriteBehindQueue writeBehind,
            WorldRouter worlds,
            PlayerEraser eraser) {
        this.rooms = rooms;
        this.seats = seats;
        this.rows = rows;
        this.replays = replays;
        this.writeBehind = writeBehind;
        this.worlds = worlds;
        this.eraser = eraser;
    }

    @Override
    public String section() {
        return "rooms";
    }

    @Override
    public Object export(UUID playerId) {
        return seats.everOf(playerId).stream()
                .map(seat -> rooms.get(seat.worldId()))
                .toList();
    }

    /**
     * A replay or a final state names the player, and cannot be edited, so it goes. Others play on in what is unfinished,
     * and keep a stored game that ends because the player is gone.
     */
    @Override
    public void erase(UUID playerId) {
        for (SeatRows.Occupant seat : seats.everOf(playerId)) {
            UUID id = seat.worldId();
            boolean removed = eraser.erase(id, playerId);
            writeBehind.flush();
            replays.delete(id);
            rows.find(id).filter(WorldStore.Location::finished).ifPresent(room -> {
                boolean keptForRivals =
                        removed && room.stored() && rooms.get(id).taken() > 0;
                if (!keptForRivals) {
                    worlds.delete(id);
                }
            });
        }
        seats.forget(playerId);
    }
}
