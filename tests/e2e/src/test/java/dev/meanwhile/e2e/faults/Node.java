package dev.meanwhile.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Platform;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.json.JsonMapper;

/** One process: a launcher, or one replica of one service. It comes back on the same port, and adds to the same log. */
final class Node implements AutoCloseable {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private static final Duration TO_ANSWER_A_PROBE = Duration.ofSeconds(2);
    private static final AtomicInteger lastPort =
            new AtomicInteger(ThreadLocalRandom.current().nextInt(20_000, 30_000));

    final String name;
    final int port = unusedPort();
    final List<String> command = new ArrayList<>();
    final Map<String, Object> settings = new HashMap<>();
    final Map<String, String> variables = new HashMap<>();
    URI probe = URI.create("http://127.0.0.1:" + port + "/ready");

    private final Path folder;
    private volatile Process process;

    Node(String name, Path folder) {
        this.name = name;
        this.folder = folder;
    }

    /** Below the range that the system hands out, so that nothing takes it while its process is away. */
    static int unusedPort() {
        try (var socket = new ServerSocket(lastPort.incrementAndGet(), 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        } catch (IOException taken) {
            return unusedPort();
        }
    }

    Path gameJar() {
        return folder.resolve(name + ".jar");
    }

    Path log() {
        return folder.resolve(name + ".log");
    }

    void install(Path jar) throws IOException {
        Files.copy(jar, gameJar(), StandardCopyOption.REPLACE_EXISTING);
    }

    void launch() throws IOException {
        var builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(log().toFile()));
        builder.environment().keySet().removeIf(key -> key.startsWith("MEANWHILE_") || key.equals("JAVA_TOOL_OPTIONS"));
        builder.environment().putAll(variables);
        builder.environment().put("SPRING_APPLICATION_JSON", JsonMapper.shared().writeValueAsString(settings));
        process = builder.start();
    }

    void awaitReady() {
        await().pollInterval(Duration.ofMillis(500))
                .atMost(Platform.PATIENCE.multipliedBy(2))
                .until(() -> !isAlive() || isReady());
        assertThat(isAlive()).as("%s started; see %s", name, log()).isTrue();
    }

    boolean isAlive() {
        return process != null && process.isAlive();
    }

    boolean isReady() throws InterruptedException {
        try {
            var request =
                    HttpRequest.newBuilder(probe).timeout(TO_ANSWER_A_PROBE).build();
            return HTTP.send(request, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        } catch (IOException e) {
            return false;
        }
    }

    void signal(String signal) {
        assertThat(Platform.signal(signal, process.pid())).isZero();
    }

    void awaitExit() {
        await("the exit of " + name).atMost(Platform.PATIENCE).until(() -> !isAlive());
    }

    @Override
    public void close() {
        if (process != null) {
            process.destroyForcibly().onExit().join();
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
