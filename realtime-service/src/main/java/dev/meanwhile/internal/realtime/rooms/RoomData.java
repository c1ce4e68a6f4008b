package dev.meanwhile.internal.realtime.rooms;

import dev.meanwhile.internal.host.running.Erasures;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.host.store.Journal;
import dev.meanwhile.internal.host.store.Scribe;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
class RoomData implements PlayerData {
    private final Rooms rooms;
    private final SeatRows seats;
    private final WorldRows rows;
    private final Journal journal;
    private final Scribe scribe;
    private final Worlds worlds;
    private final Erasures erasures;

    RoomData(
            Rooms rooms,
            SeatRows seats,
            WorldRows rows,
            Journal journal,
            Scribe scribe,
            Worlds worlds,
            Erasures erasures) {
        this.rooms = rooms;
        this.seats = seats;
        this.rows = rows;
        this.journal = journal;
        this.scribe = scribe;
        this.worlds = worlds;
        this.erasures = erasures;
    }

    @Override
    public String section() {
        return "rooms";
    }

    @Override
    public Object export(UUID playerId) {
        return seats.everOf(playerId).stream()
                .map(place -> rooms.get(place.worldId()))
                .toList();
    }

    /**
     * A replay or a final state names the player, and cannot be edited, so it goes. Others play on in what is unfinished,
     * and keep a stored game that ends because the player is gone.
     */
    @Override
    public void erase(UUID playerId) {
        for (SeatRows.Place place : seats.everOf(playerId)) {
            UUID id = place.worldId();
            boolean removed = erasures.erase(id, playerId);
            scribe.flush();
            journal.delete(id);
            rows.find(id).filter(WorldRows.Whereabouts::finished).ifPresent(room -> {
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
