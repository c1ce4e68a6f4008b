package dev.meanwhile.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Platform;
import dev.meanwhile.internal.launcher.MeanwhileCommand;
import dev.meanwhile.internal.testing.RunningService;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.http.client.SimpleClientHttpRequestFactory;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.client.HttpServerErrorException;
import org.springframework.web.client.ResourceAccessException;
import org.springframework.web.client.RestClient;

/** Two of each service behind balancers, on one database. Their logs stay in {@code target/faults}. */
final class Cluster implements AutoCloseable {
    final Path folder;
    final Duration lease;
    final Database database;

    private final Map<Part, Balancer> balancers = new EnumMap<>(Part.class);
    private final Thread onExit = new Thread(this::close);
    private String classPath = Platform.classPath();

    Cluster(String name, Duration lease) throws IOException {
        this.lease = lease;
        folder = Platform.CHECKOUT
                .resolve("tests/e2e/target/faults")
                .resolve(name)
                .toAbsolutePath();
        FileSystemUtils.deleteRecursively(folder);
        Files.createDirectories(folder);
        database = new Database();
        Runtime.getRuntime().addShutdownHook(onExit);
        if (Boolean.getBoolean("faults.pgbouncer")) {
            database.putBehindPgBouncer(folder);
        }
    }

    /** These classes take the place of the product's. */
    void patchWith(Path classes) {
        classPath = classes + File.pathSeparator + classPath;
    }

    void startTwoLaunchers(Yard game) throws IOException {
        var balancer = new Balancer(new Node("launcher-1", folder), new Node("launcher-2", folder));
        Stream.of(Part.values()).forEach(part -> balancers.put(part, balancer));
        for (Node node : balancer.nodes) {
            node.command.addAll(Platform.java(MeanwhileCommand.class, classPath));
            node.command.addAll(List.of(
                    "up",
                    "--port=" + node.port,
                    "--data=" + folder.resolve(node.name),
                    "--games=" + node.gameJar(),
                    "--database=" + database.url()));
            // A launcher has one URL for all its services, and each needs its own link.
            Part.WITH_DATABASE.forEach(part -> node.settings.put("link." + part, database.url(node, part)));
            node.settings.put("spring.datasource.hikari.jdbc-url", "${link.${spring.flyway.default-schema}}");
        }
        start(game);
    }

    void startTenProcesses(Yard game) throws IOException {
        for (Part part : Part.values()) {
            balancers.put(part, new Balancer(alone(part, 1), alone(part, 2)));
        }
        for (Node node : nodes()) {
            Part.WITH_DATABASE.forEach(part -> node.settings.put("meanwhile.urls." + part, of(part).url()));
        }
        start(game);
    }

    Balancer of(Part part) {
        return balancers.get(part);
    }

    /** One for two launchers, and five for ten processes. */
    List<Balancer> pairs() {
        return balancers.values().stream().distinct().toList();
    }

    List<Node> nodes() {
        return pairs().stream().flatMap(pair -> pair.nodes.stream()).toList();
    }

    String url() {
        return of(Part.GATEWAY).url();
    }

    /** For what the SDK does not do. It is tried again, since a balancer also cuts off a replica that is merely slow. */
    <T> T callAs(String token, Function<RestClient, T> call) {
        RestClient client = RestClient.builder()
                .requestFactory(new SimpleClientHttpRequestFactory())
                .baseUrl(url())
                .defaultHeader("Authorization", "Bearer " + token)
                .build();
        return await().atMost(Platform.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreExceptionsMatching(e -> e instanceof ResourceAccessException
                        || e instanceof HttpServerErrorException.ServiceUnavailable)
                .until(() -> call.apply(client), Objects::nonNull);
    }

    void awaitHealthy() {
        nodes().forEach(Node::awaitReady);
        await().atMost(Platform.PATIENCE)
                .until(() ->
                        pairs().stream().allMatch(pair -> pair.nodes.stream().allMatch(pair::isHealthy)));
    }

    private Node alone(Part part, int number) {
        var node = new Node(part + "-" + number, folder);
        int management = Node.unusedPort();
        node.probe = URI.create("http://127.0.0.1:" + management + "/actuator/health/readiness");
        node.command.addAll(Platform.java(part.main, classPath));
        node.settings.putAll(Map.of(
                "server.port",
                node.port,
                "server.address",
                "127.0.0.1",
                "management.server.port",
                management,
                "management.server.address",
                "127.0.0.1",
                "meanwhile.socket.port",
                0,
                "meanwhile.socket.address",
                "127.0.0.1",
                "meanwhile.games",
                node.gameJar().toString()));
        if (part != Part.GATEWAY) {
            node.variables.put("MEANWHILE_DATABASE_URL", database.url(node, part));
        }
        return node;
    }

    private void start(Yard game) throws IOException {
        Path jar = game.jar(folder);
        for (Node node : nodes()) {
            node.variables.putAll(Map.of(
                    "MEANWHILE_SECRET",
                    RunningService.SECRET,
                    "MEANWHILE_ADMIN_KEY",
                    RunningService.ADMIN_KEY,
                    "MEANWHILE_RATE_LIMITS",
                    "off",
                    "MEANWHILE_DEMOS",
                    "false"));
            node.settings.putAll(Map.of(
                    "meanwhile.node.lease",
                    lease.toMillis() + "ms",
                    // The services' own default, which a launcher shortens.
                    "meanwhile.worlds.drain",
                    "5m",
                    "meanwhile.worlds.unload-after",
                    "2s",
                    // So that every acknowledged save can be asked for at the end.
                    "meanwhile.saves.versions",
                    10_000));
            node.install(jar);
            node.launch();
        }
        awaitHealthy();
    }

    @Override
    public void close() {
        if (!Thread.currentThread().equals(onExit)) {
            Runtime.getRuntime().removeShutdownHook(onExit);
        }
        nodes().forEach(Node::close);
        try (database) {
            for (Balancer pair : pairs()) {
                pair.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
