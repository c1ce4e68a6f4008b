package dev.meanwhile.internal.realtime.replays;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Replay;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.realtime.rooms.Room;
import dev.meanwhile.internal.realtime.rooms.Rooms;
import java.time.Instant;
import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JacksonException;

/** A replay holds every secret of its game, so it takes more than a viewer. */
@RestController
class ReplayController {
    private final Rooms rooms;
    private final ReplayStore replays;
    private final Timelines timelines;
    private final WorldTypes types;

    ReplayController(Rooms rooms, ReplayStore replays, Timelines timelines, WorldTypes types) {
        this.rooms = rooms;
        this.replays = replays;
        this.timelines = timelines;
        this.types = types;
    }

    @GetMapping("/admin/v1/replays/{roomId}")
    @Requires(Role.SUPPORT)
    ResponseEntity<byte[]> download(@PathVariable UUID roomId) {
        return ResponseEntity.ok()
                .contentType(MediaType.APPLICATION_NDJSON)
                .body(Replay.spelledOut(linesOf(rooms.get(roomId))));
    }

    @GetMapping("/admin/v1/replays/{roomId}/result")
    @Requires(Role.SUPPORT)
    Replay.Result play(@PathVariable UUID roomId) {
        Room room = rooms.get(roomId);
        WorldType type = types.get(room.type());
        try {
            return Replay.run(
                    type,
                    linesOf(room),
                    hashes -> timelines.version(type, hashes).at(Instant.EPOCH));
        } catch (Refusal | RulesFailed | JacksonException e) {
            throw Problem.conflict("replay_diverged", "Today's rules play this game differently: " + e.getMessage());
        }
    }

    private byte[] linesOf(Room room) {
        if (room.finishedAt() == null) {
            throw Problem.conflict("room_running", "A room has its replay once it has ended.");
        }
        return replays.read(room.roomId())
                .orElseThrow(
                        () -> Problem.notFound("replay_not_found", "This room was not recorded from start to end."));
    }
}
