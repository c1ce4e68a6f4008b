package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestDatabase;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A server process on core 0, driven by {@code meanwhile load} on core 1. */
final class PinnedServer implements AutoCloseable {
    /** @param load what the bots report */
    record Run(JsonNode load, double cpuMicrosPerFrame, double coresUsed) {
        double gapP99() {
            return load.at("/frameGaps/p99").asDouble();
        }

        double framesPerSecond() {
            return load.get("frames").asDouble() / load.get("seconds").asDouble();
        }

        int frameBytes() {
            return (int) (load.get("frameBytes").asLong() / load.get("frames").asLong());
        }
    }

    private static final Path CHECKOUT = Path.of(System.getProperty("checkout", "."));
    private static final String MEANWHILE = CHECKOUT.resolve("meanwhile").toString();

    private final int port;
    private final Path folder;
    private final Process process;

    private PinnedServer(int port, Path folder, List<String> command) throws IOException {
        this.port = port;
        this.folder = folder;
        Path log = folder.resolve("log");
        ProcessBuilder server = pinned(0, command).redirectErrorStream(true).redirectOutput(log.toFile());
        server.environment().put("MEANWHILE_RATE_LIMITS", "off");
        process = server.start();
        await().atMost(Duration.ofMinutes(5))
                .until(() -> !process.isAlive() || Files.readString(log).contains("is ready at"));
        if (!process.isAlive()) {
            throw new IllegalStateException(Files.readString(log));
        }
    }

    /** All five services, as a user starts them, on a PostgreSQL that is not pinned. */
    static PinnedServer platform(boolean directSockets) throws IOException {
        outputOf(new ProcessBuilder(MEANWHILE, "--version"));
        int port = RunningService.freePort();
        Path folder = Files.createTempDirectory("meanwhile-bench");
        var command = new ArrayList<>(List.of(
                MEANWHILE,
                "up",
                "--port=" + port,
                "--data=" + folder.resolve("data"),
                "--database=" + TestDatabase.create()));
        if (directSockets) {
            command.add("--socket-port=" + RunningService.freePort());
        }
        return new PinnedServer(port, folder, command);
    }

    static PinnedServer floor(int tickMillis, int frameBytes) throws IOException {
        int port = RunningService.freePort();
        Path folder = Files.createTempDirectory("meanwhile-bench");
        String program = folder.resolve("floor").toString();
        outputOf(new ProcessBuilder(
                "cc", "-O2", "-o", program, CHECKOUT.resolve("bench/floor.c").toString()));
        return new PinnedServer(
                port, folder, List.of(program, "" + port, "" + tickMillis, "" + Math.max(126, frameBytes)));
    }

    Run drive(String scenario, int players, int warmUp, int seconds) throws IOException {
        Process bots = pinned(
                        1,
                        List.of(
                                MEANWHILE,
                                "load",
                                scenario,
                                "--json",
                                "--url=127.0.0.1:" + port,
                                "--players=" + players,
                                "--warm-up=" + warmUp,
                                "--seconds=" + seconds))
                .redirectErrorStream(true)
                .start();
        try (BufferedReader lines = bots.inputReader(UTF_8)) {
            Duration cpuAtStart = Duration.ZERO;
            String last = "";
            for (String line = lines.readLine(); line != null; last = line, line = lines.readLine()) {
                if (line.startsWith("Measuring: 0 ")) {
                    cpuAtStart = cpu();
                } else if (line.startsWith("{")) {
                    double micros = cpu().minus(cpuAtStart).toNanos() / 1e3;
                    JsonNode load = JsonMapper.shared().readTree(line);
                    return new Run(
                            load,
                            micros / load.get("frames").asLong(),
                            micros / 1e6 / load.get("seconds").asDouble());
                }
            }
            throw new IllegalStateException("The bots failed: " + last);
        } finally {
            bots.destroy();
            bots.onExit().join();
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    private static ProcessBuilder pinned(int core, List<String> command) {
        return new ProcessBuilder(Stream.concat(Stream.of("taskset", "-c", "" + core), command.stream())
                .toList());
    }

    private static String outputOf(ProcessBuilder command) {
        try {
            Process process = command.redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
