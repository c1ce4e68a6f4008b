package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** The owners of 1,000 towns, who pause and resume a building. Every such command plans the economy anew. */
final class Mayors implements AutoCloseable {
    static final int ACTIVE = 1000;

    private final class Mayor {
        private final Towns.Town town;
        private final String token;
        private long lastId;
        private boolean paused;

        Mayor(Towns.Town town) {
            this.town = town;
            token = towns.tokenOf(town);
            lastId = modelLastId;
        }

        String nextCommand() {
            keepTime();
            paused = !paused;
            return "{\"type\":\"" + (paused ? "pause" : "resume") + "\"," + tile + "}";
        }

        ByteBuffer post() {
            return HttpLine.call(
                    "POST /v1/cities/" + town.id() + "/commands",
                    token,
                    "Content-Type: application/json\r\nIdempotency-Key: " + UUID.randomUUID() + "\r\n",
                    nextCommand().getBytes(UTF_8));
        }

        URI join() {
            Player player = Player.of(town.owner().toString(), "Mayor");
            String url = towns.service
                    .bean(WorldRouter.class)
                    .admit(town.id(), player, false, new Input.Device(town.owner(), null));
            return URI.create(url);
        }

        SocketLine connect(URI url) {
            return new SocketLine(url, () -> ++lastId, this::nextCommand);
        }
    }

    final Towns towns;
    private final long modelLastId;
    private final String tile;
    private final List<Mayor> mayors;
    private long clockSetAt = System.nanoTime();

    Mayors(DurableDatabase database, int stored) {
        towns = new Towns(database.create("cities" + stored), "meanwhile.worlds.unload-after=1h");
        World model = BigTown.load(towns.model().getBytes(UTF_8), BigTown.timeline());
        modelLastId = model.seats().iterator().next().lastId();
        JsonNode mill = Json.VIEW
                .readTree(model.view())
                .get("buildings")
                .valueStream()
                .filter(building -> building.get("type").asString().equals("mill"))
                .findFirst()
                .orElseThrow();
        tile = "\"x\":" + mill.get("x") + ",\"y\":" + mill.get("y");
        mayors = towns.store(stored, Duration.ZERO, Duration.ofHours(1)).stream()
                .limit(ACTIVE)
                .map(Mayor::new)
                .toList();
        towns.analyze();
    }

    Clients byRest() {
        return HttpLine.clients(towns.port(), mayors, Mayor::post);
    }

    /** Every socket is open, and has had its first frame. */
    Clients bySocket() {
        keepTime();
        List<URI> urls = mayors.stream().map(Mayor::join).toList();
        clockSetAt = System.nanoTime();
        var clients = new Clients(IntStream.range(0, ACTIVE)
                .mapToObj(n -> mayors.get(n).connect(urls.get(n)))
                .toList());
        long before = mayors.get(0).lastId;
        clients.callWhile(() -> mayors.get(0).lastId == before);
        return clients;
    }

    /** So that stocks change between two commands, as they would. */
    private void keepTime() {
        long now = System.nanoTime();
        towns.service.clock().advance(Duration.ofNanos(now - clockSetAt));
        clockSetAt = now;
    }

    @Override
    public void close() {
        towns.close();
    }
}
