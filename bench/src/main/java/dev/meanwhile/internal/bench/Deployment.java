package dev.meanwhile.internal.bench;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.awaitility.Awaitility;

/** What rooms need, a process to each service. Those that carry frames get core 0, and the others go with the bots. */
final class Deployment implements AutoCloseable {
    static final String REALTIME = "realtime-service";
    static final String GATEWAY = "gateway-service";
    static final Map<String, String> COMMON = Map.of(
            "MEANWHILE_SECRET", RunningService.SECRET,
            "MEANWHILE_ADMIN_KEY", RunningService.ADMIN_KEY,
            "MEANWHILE_RATE_LIMITS", "off",
            "MEANWHILE_NODE_HOST", "127.0.0.1",
            "MEANWHILE_SOCKET_ADDRESS", "127.0.0.1",
            "MEANWHILE_SOCKET_PORT", "0",
            "SERVER_ADDRESS", "127.0.0.1",
            "MANAGEMENT_SERVER_ADDRESS", "127.0.0.1",
            "MANAGEMENT_SERVER_PORT", "0");

    private static final List<String> ALL = List.of("account-service", "asset-service", REALTIME, GATEWAY);
    /** The optimising compiler of a service that is not measured would only take the bots' time. */
    private static final String BYSTANDER = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx256m";

    private final Map<String, Server> servers = new LinkedHashMap<>();
    private final List<String> carriers;

    Deployment(String database, boolean directSockets) throws IOException {
        carriers = directSockets ? List.of(REALTIME) : List.of(REALTIME, GATEWAY);
        Map<String, Integer> ports =
                ALL.stream().collect(Collectors.toMap(name -> name, name -> RunningService.freePort()));
        var common = new HashMap<>(COMMON);
        common.put("MEANWHILE_DATABASE_URL", database);
        common.put("MEANWHILE_SOCKET_DIRECT", "" + directSockets);
        for (Service service : Service.values()) {
            common.put(
                    "MEANWHILE_URLS_" + service,
                    "http://127.0.0.1:" + ports.getOrDefault(service.id(), RunningService.freePort()));
        }
        for (String name : ALL) {
            var variables = new HashMap<>(common);
            if (!carriers.contains(name)) {
                variables.put("MEANWHILE_JAVA_OPTS", BYSTANDER);
            }
            servers.put(name, Server.service(name, requireNonNull(ports.get(name)), variables));
        }
    }

    void awaitStart() throws IOException {
        for (Server server : servers.values()) {
            server.awaitStart();
        }
        // A service listens a moment before it has registered and heard from its neighbours.
        var player = new Caller("http://127.0.0.1:" + get(GATEWAY).port);
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .ignoreExceptions()
                .untilAsserted(() -> player.bearing(player.post("/v1/auth/guest", "{}")
                                .ok()
                                .path("accessToken")
                                .asString())
                        .post("/v1/rooms/plaza/join", "{\"private\": true}")
                        .ok());
    }

    Server get(String name) {
        return requireNonNull(servers.get(name));
    }

    List<Server> carriers() {
        return carriers.stream().map(this::get).toList();
    }

    void pinBystanders() {
        servers.values().stream()
                .filter(server -> !carriers.contains(server.name))
                .forEach(server -> server.pin(Bots.CORE));
    }

    @Override
    public void close() {
        servers.values().forEach(Server::close);
    }
}
