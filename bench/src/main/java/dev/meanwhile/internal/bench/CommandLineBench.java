package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;

/** A subcommand from its script's start to its exit, beside a JVM that only starts. A stub answers its call at once. */
final class CommandLineBench {
    private static final int ROUNDS = 7;
    private static final double TARGET_SECONDS = 1.5;
    private static final String JAVA_HOME = System.getProperty("java.home");
    private static final String PLAYER = """
            {"id": "7b0e4c1a-52d3-4f0b-9a67-0c1d2e3f4a5b", "name": "Ann", "createdAt": "2026-01-01T00:00:00Z"}""";

    private final Report report = new Report();
    private final String url;

    private CommandLineBench(String url) {
        this.url = url;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        HttpServer stub = startStub();
        var bench = new CommandLineBench("http://127.0.0.1:" + stub.getAddress().getPort());
        String checkout = Programs.MEANWHILE;
        // Builds the archive if need be, and unpacks it.
        bench.secondsOf("sh", checkout, "--version");
        String archive = Programs.CHECKOUT.resolve("target/meanwhile/meanwhile").toString();

        bench.measure("players search, from the archive", "sh", archive, "players", "search");
        bench.measure("players search, from a checkout", "sh", checkout, "players", "search");
        bench.measure("--help, from a checkout", "sh", checkout, "--help");
        bench.report.exit();
    }

    private static HttpServer startStub() throws IOException {
        byte[] page = ("{\"items\": " + Collections.nCopies(50, PLAYER) + "}").getBytes(UTF_8);
        HttpServer stub = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        stub.createContext("/admin/v1/players", call -> {
            try (call) {
                call.sendResponseHeaders(200, page.length);
                call.getResponseBody().write(page);
            }
        });
        stub.start();
        return stub;
    }

    private void measure(String what, String... command) throws IOException, InterruptedException {
        double[] ours = new double[ROUNDS];
        double[] bareJvm = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            bareJvm[round] = secondsOf(JAVA_HOME + "/bin/java", "-version");
            ours[round] = secondsOf(command);
        }
        report.figure(what + ", over a bare JVM's start", report.compare(what, "s", ours, bareJvm));
        report.atMost(what + ", s", Report.median(ours), TARGET_SECONDS);
    }

    private double secondsOf(String... command) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("JAVA_HOME", JAVA_HOME);
        builder.environment().put("MEANWHILE_URL", url);
        builder.environment().put("MEANWHILE_ADMIN_KEY", "any key");
        long start = System.nanoTime();
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed: " + output);
        }
        return (System.nanoTime() - start) / 1e9;
    }
}
