package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.AtOnce;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Two real processes on one database. Each command builds on a tile of its own, so a second application would be refused. */
@Tag("long")
class TwoReplicasTest {
    private static final int BUILDERS = 3;
    private static final String RULES = """
            {"stocks": {"coins": {"start": 100000, "cap": 100000}},
             "buildings": {"hut": {"cost": {"coins": 1}, "buildSeconds": 1, "perHour": {}}}}""";

    private final AtomicInteger tiles = new AtomicInteger();
    private final AtomicInteger acknowledged = new AtomicInteger();
    private final Semaphore orders = new Semaphore(0);
    private volatile List<Platform> reachable;
    private volatile boolean done;

    @Test
    @Timeout(value = 8, unit = TimeUnit.MINUTES)
    void noAcknowledgedCommandIsLostOrDoubledWhenTheOwnerIsFrozenOrKilled() {
        try (Platform first = new Platform().withOwnDatabaseServer().start();
                Platform second = first.replica()) {
            publishRules(first);
            Caller ann = first.newGuest();
            String city = "/v1/cities/" + ann.get("/v1/city").ok().get("id").asString();
            String airline = roomWithAnOrder(ann);
            reachable = List.of(first, second);
            var builders = CompletableFuture.runAsync(() -> AtOnce.run(BUILDERS, n -> build(ann, city)));

            whileCommandsFlow(first::freeze, second);
            whileCommandsFlow(first::thaw, first, second);
            whileCommandsFlow(second::kill, first);
            done = true;
            orders.release(BUILDERS);
            builders.join();

            JsonNode view = ann.get(city).ok().get("view");
            assertThat(view.get("buildings")).hasSize(acknowledged.get());
            assertThat(view.at("/stocks/coins").asInt()).isEqualTo(100_000 - acknowledged.get());
            try (var socket = TestSocket.open(ann.post("/v1/rooms/airline/join", Map.of("roomId", airline))
                    .ok())) {
                assertThat(socket.mine().get("orders")).hasSize(1);
            }
        }
    }

    private void whileCommandsFlow(Runnable fault, Platform... afterwards) {
        int before = acknowledged.get();
        orders.release(60);
        await().pollInterval(Duration.ofMillis(5))
                .atMost(Platform.PATIENCE)
                .until(() -> acknowledged.get() >= before + 10);
        fault.run();
        reachable = List.of(afterwards);
        await().atMost(Platform.PATIENCE).until(() -> acknowledged.get() == before + 60);
    }

    private int build(Caller ann, String city) {
        for (orders.acquireUninterruptibly(); !done; orders.acquireUninterruptibly()) {
            int tile = tiles.getAndIncrement();
            Map<String, String> headers = ann.keyed().headers();
            Object command = Map.of("type", "build", "building", "hut", "x", tile % 32, "y", tile / 32);
            await().pollDelay(Duration.ZERO).atMost(Platform.PATIENCE).until(() -> {
                List<Platform> now = reachable;
                return isAcknowledged(() ->
                        new Caller(now.get(tile % now.size()).url(), headers).post(city + "/commands", command));
            });
            acknowledged.incrementAndGet();
        }
        return acknowledged.get();
    }

    /** A call to a frozen process is given up on, and may still be carried out when it thaws. */
    private static boolean isAcknowledged(Supplier<Answer> call) {
        Answer answer = CompletableFuture.supplyAsync(call, task -> new Thread(task).start())
                .orTimeout(4, TimeUnit.SECONDS)
                .exceptionally(lost -> null)
                .join();
        return answer != null && answer.status() != 503 && answer.is(200) != null;
    }

    private static String roomWithAnOrder(Caller ann) {
        JsonNode room = ann.post(
                        "/v1/rooms/airline/join", Map.of("private", true, "options", Map.of("turnSeconds", 3600)))
                .ok();
        try (var socket = TestSocket.open(room)) {
            assertThat(socket.ask("{\"type\": \"buyPlane\"}")).isEqualTo("ok");
        }
        return room.get("roomId").asString();
    }

    private static void publishRules(Platform platform) {
        Caller admin = platform.admin();
        admin.put("/admin/v1/blobs/" + Sha256.of(RULES), RULES).ok();
        admin.post("/admin/v1/releases", Map.of("name", "huts", "files", Map.of("town/rules.json", Sha256.of(RULES))))
                .ok();
        admin.put("/admin/v1/releases/huts/rollout", Map.of("percent", 100)).ok();
    }
}
