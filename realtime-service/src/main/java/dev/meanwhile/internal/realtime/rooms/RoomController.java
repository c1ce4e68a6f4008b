package dev.meanwhile.internal.realtime.rooms;

import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class RoomController {
    record Stats(int playersOnline, int gamesRunning) {}

    private final Rooms rooms;
    private final WorldRouter worlds;
    private final ReplicaLease replica;
    private final Departures departures;

    RoomController(Rooms rooms, WorldRouter worlds, ReplicaLease replica, Departures departures) {
        this.rooms = rooms;
        this.worlds = worlds;
        this.replica = replica;
        this.departures = departures;
    }

    @GetMapping("/v1/rooms")
    Page<Room> open(
            @RequestParam @Nullable String type,
            @RequestParam @Nullable Long cursor,
            @RequestParam @Nullable Integer limit) {
        return rooms.list(new Rooms.Filter(type, null, Rooms.Scope.PUBLIC, false), cursor, limit);
    }

    @GetMapping("/v1/rooms/mine")
    Page<Room> mine(
            Session session,
            @RequestParam @Nullable String type,
            @RequestParam(defaultValue = "false") boolean finished,
            @RequestParam @Nullable Long cursor,
            @RequestParam @Nullable Integer limit) {
        return rooms.list(new Rooms.Filter(type, session.playerId(), Rooms.Scope.SEATED, finished), cursor, limit);
    }

    @PostMapping("/v1/rooms/{roomId}/leave")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void leave(Session session, @PathVariable UUID roomId, @RequestHeader(IdempotencyKey.HEADER) @Nullable String key) {
        departures.leave(roomId, session.playerId(), key);
    }

    @GetMapping("/v1/stats")
    @Anonymous
    Stats stats() {
        LeaseStore.Load load = replica.totalLoad();
        return new Stats(load.sockets(), load.worlds());
    }

    @GetMapping("/admin/v1/rooms")
    Page<Room> all(
            @RequestParam @Nullable String type,
            @RequestParam @Nullable UUID player,
            @RequestParam(defaultValue = "false") boolean finished,
            @RequestParam @Nullable Long cursor,
            @RequestParam @Nullable Integer limit) {
        return rooms.list(new Rooms.Filter(type, player, Rooms.Scope.ALL, finished), cursor, limit);
    }

    @GetMapping(path = "/admin/v1/rooms/{roomId}", produces = MediaType.APPLICATION_JSON_VALUE)
    byte[] inspect(Operator operator, @PathVariable UUID roomId) {
        return worlds.ask(roomId, new Input.Inspect(operator.role().includes(Role.SUPPORT)));
    }

    @DeleteMapping("/admin/v1/rooms/{roomId}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void close(@PathVariable UUID roomId) {
        worlds.end(roomId);
    }
}
