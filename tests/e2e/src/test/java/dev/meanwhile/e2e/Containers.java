package dev.meanwhile.e2e;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Takes the place of {@code meanwhile up}, with each service in its image: as the image's user, by its entry point and
 * on a read-only root. They share this machine's network, so each is given ports of its own.
 */
final class Containers implements Callable<Void> {
    static final String IMAGES = "IMAGES";

    private static final String LOOPBACK = "127.0.0.1";

    private final Path images = Path.of(System.getenv(IMAGES));

    @Parameters
    String up;

    @Option(names = "--port")
    int port;

    @Option(names = "--data")
    Path data;

    public static void main(String... arguments) {
        System.exit(new CommandLine(new Containers()).execute(arguments));
    }

    @Override
    public Void call() throws IOException, InterruptedException {
        Files.writeString(Files.createDirectories(data).resolve("admin-key"), RunningService.ADMIN_KEY);
        var postgres = LocalPostgres.start(
                PostgresPrograms.locate(data.resolve("programs")), data.resolve("postgres"), "test", true);

        var ports = new HashMap<>(Map.of("gateway-service", port));
        var settings = new HashMap<>(Map.of(
                "MEANWHILE_DATABASE_URL",
                postgres.url("postgres"),
                "MEANWHILE_SECRET",
                RunningService.SECRET,
                "MEANWHILE_ADMIN_KEY",
                RunningService.ADMIN_KEY,
                "MEANWHILE_NODE_HOST",
                LOOPBACK,
                "MEANWHILE_SOCKET_ADDRESS",
                LOOPBACK,
                "MEANWHILE_SOCKET_PORT",
                "0",
                "SERVER_ADDRESS",
                LOOPBACK,
                "MANAGEMENT_SERVER_ADDRESS",
                LOOPBACK,
                "MANAGEMENT_SERVER_PORT",
                "0",
                // In place of a container's memory limit.
                "JAVA_TOOL_OPTIONS",
                "-XX:MaxRAM=1g"));
        for (Service service : Service.values()) {
            ports.put(service.id(), RunningService.freePort());
            settings.put("MEANWHILE_URLS_" + service, "http://" + LOOPBACK + ":" + ports.get(service.id()));
        }
        for (var service : ports.entrySet()) {
            settings.put("SERVER_PORT", service.getValue().toString());
            run(service.getKey(), settings);
        }

        URL ready = URI.create("http://" + LOOPBACK + ":" + port + "/ready").toURL();
        await().atMost(Platform.PATIENCE)
                .pollInterval(Duration.ofSeconds(1))
                .ignoreExceptionsInstanceOf(IOException.class)
                .until(() -> ((HttpURLConnection) ready.openConnection()).getResponseCode() == 200);
        System.out.println("Meanwhile is ready at " + ready);
        new CountDownLatch(1).await();
        return null;
    }

    private void run(String image, Map<String, String> settings) throws IOException {
        JsonNode config =
                JsonMapper.shared().readTree(images.resolve(image + ".json")).at("/Docker/config");
        String[] user = config.path("User").asString().split(":");
        var command = new ArrayList<>(List.of("setpriv", "--reuid", user[0], "--regid", user[1], "--clear-groups"));
        command.addAll(List.of("bwrap", "--die-with-parent", "--unshare-pid", "--as-pid-1", "--clearenv"));
        command.addAll(List.of("--ro-bind", images.resolve(image).toString(), "/"));
        command.addAll(List.of("--tmpfs", "/tmp", "--dev", "/dev", "--proc", "/proc"));
        command.addAll(List.of("--chdir", config.path("WorkingDir").asString()));
        for (JsonNode variable : config.path("Env")) {
            command.add("--setenv");
            command.addAll(List.of(variable.asString().split("=", 2)));
        }
        settings.forEach((name, value) -> command.addAll(List.of("--setenv", name, value)));
        config.path("Entrypoint").forEach(word -> command.add(word.asString()));
        new ProcessBuilder(command).inheritIO().start();
    }
}
