package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import dev.meanwhile.internal.testing.RunningService;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.FileSystemUtils;

/** 4 KB saves over HTTP, against pgbench on a bare table of the same durable server, with as many clients. */
public final class SavesBench {
    private static final int CLIENTS = 32;
    private static final int SAVE_BYTES = 4096;
    private static final int SECONDS = Integer.getInteger("seconds", 10);
    private static final String PASSWORD = "bench";

    /** Speaks just enough HTTP, since a full client would take as much of the CPU as the server. */
    private static final class Device {
        private final Socket socket;
        private final InputStream in;
        private final OutputStream out;
        private final String route;
        private final byte[] save = new byte[SAVE_BYTES];
        private long version;

        Device(RunningService service) throws IOException {
            String token = service.anonymous()
                    .post("/v1/auth/guest", "{}")
                    .ok()
                    .path("accessToken")
                    .asString();
            route = " /v1/saves/main HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token + "\r\n";
            socket = new Socket(
                    InetAddress.getLoopbackAddress(), URI.create(service.url()).getPort());
            socket.setTcpNoDelay(true);
            in = new BufferedInputStream(socket.getInputStream());
            out = new BufferedOutputStream(socket.getOutputStream());
            ThreadLocalRandom.current().nextBytes(save);
        }

        void write() {
            String condition = version == 0 ? "If-None-Match: *" : "If-Match: \"" + version + "\"";
            ByteBuffer.wrap(save).putLong(++version);
            exchange("PUT" + route + condition + "\r\nContent-Length: " + SAVE_BYTES + "\r\n\r\n", save);
        }

        void read() {
            exchange("GET" + route + "\r\n", new byte[0]);
        }

        private void exchange(String head, byte[] body) {
            try {
                out.write(head.getBytes(UTF_8));
                out.write(body);
                out.flush();
                String status = line();
                if (!status.startsWith("HTTP/1.1 20")) {
                    throw new IllegalStateException(status);
                }
                long length = 0;
                for (String header = line(); !header.isEmpty(); header = line()) {
                    length = header.startsWith("Content-Length: ") ? Long.parseLong(header.substring(16)) : length;
                }
                in.skipNBytes(length);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private String line() throws IOException {
            var line = new StringBuilder();
            for (int next = in.read(); next != '\n' && next >= 0; next = in.read()) {
                line.append((char) next);
            }
            return line.toString().strip();
        }
    }

    private SavesBench() {}

    public static void main(String[] args) throws Exception {
        var report = new Report();
        Path folder = Files.createTempDirectory("meanwhile-bench");
        Path programs = Path.of(
                requireNonNull(System.getenv(PostgresPrograms.HOME), "Set " + PostgresPrograms.HOME + ", for pgbench"));
        try (LocalPostgres server = LocalPostgres.start(
                        PostgresPrograms.locate(folder.resolve("programs")), folder.resolve("data"), PASSWORD, true);
                RunningService service = RunningService.start(
                        Service.ACCOUNT, AccountService.class, "spring.datasource.url=" + server.url("postgres"))) {
            var devices = new ArrayList<Device>();
            for (int client = 0; client < CLIENTS; client++) {
                devices.add(new Device(service));
            }
            JdbcClient jdbc = service.bean(JdbcClient.class);
            jdbc.sql("create table public.bare (id int primary key, version bigint, bytes bytea)")
                    .update();
            jdbc.sql("insert into public.bare select id, 1, ? from generate_series(0, ?) id")
                    .params(devices.get(0).save, CLIENTS)
                    .update();
            String hex = HexFormat.of().formatHex(devices.get(0).save);
            String write =
                    "update bare set version = version + 1, bytes = decode('" + hex + "', 'hex') where id = :client_id";
            Path pgbench = programs.resolve("bin/pgbench");
            compare(report, "writes", rate(devices, Device::write), pgbench(pgbench, server, write), 0.35);
            compare(
                    report,
                    "reads",
                    rate(devices, Device::read),
                    pgbench(pgbench, server, "select version, bytes from bare where id = :client_id"),
                    0.4);
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
        report.exit();
    }

    private static void compare(Report report, String what, double ours, double baseline, double target) {
        report.figure("4 KB " + what + " a second, account-service", ours);
        report.figure("4 KB " + what + " a second, pgbench", baseline);
        report.atLeast("4 KB " + what + " against pgbench", ours / baseline, target);
    }

    /** Calls a second, after four times as long to warm up. */
    private static double rate(List<Device> devices, Consumer<Device> call) throws Exception {
        long from = System.nanoTime() + TimeUnit.SECONDS.toNanos(4L * SECONDS);
        long until = from + TimeUnit.SECONDS.toNanos(SECONDS);
        var calls = new LongAdder();
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Callable<Object>> loops = devices.stream()
                .map(device -> Executors.callable(() -> {
                    while (System.nanoTime() < until) {
                        call.accept(device);
                        calls.add(System.nanoTime() > from ? 1 : 0);
                    }
                }))
                .toList();
        try {
            for (Future<Object> loop : threads.invokeAll(loops)) {
                loop.get();
            }
        } finally {
            threads.shutdown();
        }
        return calls.doubleValue() / SECONDS;
    }

    private static double pgbench(Path program, LocalPostgres server, String sql) throws IOException {
        String url = server.url("postgres").substring("jdbc:".length());
        Process run = new ProcessBuilder(
                        program.toString(), "-n", "-Mprepared", "-c" + CLIENTS, "-j2", "-T" + SECONDS, "-f-", url)
                .redirectErrorStream(true)
                .start();
        try (OutputStream script = run.getOutputStream()) {
            // pgbench misreads a variable that is the very end of a script.
            script.write((sql + ";\n").getBytes(UTF_8));
        }
        String output = new String(run.getInputStream().readAllBytes(), UTF_8);
        Matcher tps = Pattern.compile("tps = ([0-9.]+)").matcher(output);
        if (!tps.find()) {
            throw new IllegalStateException(output);
        }
        return Double.parseDouble(tps.group(1));
    }
}
