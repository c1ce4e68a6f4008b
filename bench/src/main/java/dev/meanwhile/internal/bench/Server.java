package dev.meanwhile.internal.bench;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** A server process with a folder of its own, where it writes its log. */
final class Server implements AutoCloseable {
    final String name;
    final int port;
    private final Path folder;
    private final Process process;

    private Server(String name, int port, Path folder, ProcessBuilder command) throws IOException {
        this.name = name;
        this.port = port;
        this.folder = folder;
        process = Programs.start(command.directory(folder.toFile())
                .redirectOutput(folder.resolve("log").toFile()));
    }

    /** A service's jar, started as its image starts it. */
    static Server service(String name, int port, Map<String, String> variables) throws IOException {
        Path folder = Files.createTempDirectory("meanwhile-bench");
        Files.copy(Programs.CHECKOUT.resolve(name + "/target/" + name + "-app.jar"), folder.resolve("service.jar"));
        ProcessBuilder command = Programs.forOneCore(
                List.of(Programs.CHECKOUT.resolve("ops/image/start").toString()));
        command.environment().putAll(variables);
        command.environment().put("SERVICE", name);
        command.environment().put("SERVER_PORT", "" + port);
        return new Server(name, port, folder, command);
    }

    static Server floor(int tickMillis, int frameBytes) throws IOException {
        Path folder = Files.createTempDirectory("meanwhile-bench");
        String program = folder.resolve("floor").toString();
        Programs.outputOf(
                "cc",
                "-O2",
                "-o",
                program,
                Programs.CHECKOUT.resolve("bench/floor.c").toString());
        int port = RunningService.freePort();
        return new Server(
                "floor",
                port,
                folder,
                Programs.inOwnSession(List.of(program, "" + port, "" + tickMillis, "" + frameBytes)));
    }

    void awaitStart() throws IOException {
        await().atMost(Duration.ofMinutes(5)).ignoreExceptions().until(() -> !process.isAlive() || listens());
        if (!process.isAlive()) {
            throw new IllegalStateException(Files.readString(folder.resolve("log")));
        }
    }

    void pin(int core) {
        Programs.pin(process.toHandle(), core);
    }

    void favour() {
        Programs.favour(process.toHandle());
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** Stops the JVM for a full collection, so ask after the last round. */
    double liveHeapMegabytes() {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = Programs.outputOf(jcmd, "" + process.pid(), "GC.class_histogram")
                .strip();
        return Long.parseLong(histogram.substring(histogram.lastIndexOf(' ') + 1)) / 1e6;
    }

    double residentMegabytes() {
        return Long.parseLong(Programs.outputOf("ps", "-o", "rss=", "-p", "" + process.pid())
                        .strip())
                * 1024
                / 1e6;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private boolean listens() throws IOException {
        try (var probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
            return probe.isConnected();
        }
    }
}
