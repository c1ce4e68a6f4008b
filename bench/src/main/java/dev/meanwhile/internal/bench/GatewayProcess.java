package dev.meanwhile.internal.bench;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.RunningService;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** The gateway, without rate limits, in a process of its own in front of one service. */
final class GatewayProcess implements AutoCloseable {
    private static final Path LAUNCHER = Programs.CHECKOUT.resolve("launcher/target");

    final int port = RunningService.freePort();
    private final Process process;

    GatewayProcess(RunningService behind) throws IOException {
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin/java").toString(),
                        "-cp",
                        LAUNCHER.resolve("classes")
                                + File.pathSeparator
                                + Files.readString(LAUNCHER.resolve("classpath"))
                                        .strip(),
                        "dev.meanwhile.internal.gateway.GatewayService",
                        "--server.address=127.0.0.1",
                        "--server.port=" + port,
                        "--management.server.port=-1",
                        "--logging.level.root=error",
                        "--meanwhile.rate-limits=false",
                        "--meanwhile.secret=" + RunningService.SECRET,
                        "--meanwhile.urls.account=" + behind.url(),
                        "--meanwhile.urls.asset=" + behind.neighbours().url(),
                        "--meanwhile.urls.city=" + behind.neighbours().url(),
                        "--meanwhile.urls.realtime=" + behind.neighbours().url())
                .inheritIO()
                .start();
    }

    void awaitStart() {
        await().atMost(Duration.ofMinutes(2)).ignoreExceptions().until(() -> {
            try (var probe = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return probe.isConnected();
            }
        });
    }

    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
