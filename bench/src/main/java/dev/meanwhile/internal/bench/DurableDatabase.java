package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** An installed PostgreSQL with {@code fsync} on, and its {@code pgbench}. */
final class DurableDatabase implements AutoCloseable {
    private static final Pattern RATE = Pattern.compile("tps = ([0-9.]+)");

    private final Path folder = Files.createTempDirectory("meanwhile-bench");
    private final Path programs = Path.of(
            requireNonNull(System.getenv(PostgresPrograms.HOME), "Set " + PostgresPrograms.HOME + ", for pgbench"));
    private final LocalPostgres server = LocalPostgres.start(programs, folder.resolve("data"), "bench", true);
    private final JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(server.url("postgres")));
    private final ProcessHandle postmaster = ProcessHandle.of(Long.parseLong(
                    Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0)))
            .orElseThrow();

    DurableDatabase() throws IOException {}

    /** The setting that points a service at a new database. */
    String create(String name) {
        jdbc.sql("create database " + name).update();
        return "spring.datasource.url=" + server.url(name);
    }

    void pin(int core) {
        Programs.pin(postmaster, core);
        postmaster.children().forEach(child -> Programs.pin(child, core));
    }

    /** In the database that {@code pgbench} uses. */
    JdbcClient bare() {
        return jdbc;
    }

    /** Lets the service and the database finish what the last round left, so that the next does not pay for it. */
    void settle() {
        Duration before = Duration.ZERO;
        for (int wait = 0; wait < 20 && Rounds.serviceCpu().minus(before).toMillis() > 30; wait++) {
            before = Rounds.serviceCpu();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(150));
        }
        jdbc.sql("checkpoint").update();
    }

    /**
     * Transactions a second, from one thread and as many connections as {@link Clients} has calls under way. The
     * statement is prepared, and has {@code :id}, which is one of the rows, and {@code :body}, which is sent each time.
     */
    double pgbench(String statement, int rows, String body, int seconds) {
        settle();
        try {
            Process run = new ProcessBuilder(
                            programs.resolve("bin/pgbench").toString(),
                            "--no-vacuum",
                            "--protocol=prepared",
                            "--client=" + Clients.AT_ONCE,
                            "--time=" + seconds,
                            "--define=body=" + body,
                            "--file=-",
                            server.url("postgres").substring("jdbc:".length()))
                    .redirectErrorStream(true)
                    .start();
            try (OutputStream script = run.getOutputStream()) {
                // Each connection has rows of its own, as each of our clients has, so that none waits for a lock.
                String id =
                        "1 + :client_id + %d * random(0, %d)".formatted(Clients.AT_ONCE, rows / Clients.AT_ONCE - 1);
                script.write(("\\set id " + id + "\n" + statement + ";\n").getBytes(UTF_8));
            }
            String output = new String(run.getInputStream().readAllBytes(), UTF_8);
            Matcher rate = RATE.matcher(output);
            if (!rate.find()) {
                throw new IllegalStateException(output);
            }
            return Double.parseDouble(rate.group(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** By process, since one that ends takes its figure with it. */
    Map<Long, Duration> cpu() {
        return postmaster
                .children()
                .collect(Collectors.toMap(
                        ProcessHandle::pid,
                        child -> child.info().totalCpuDuration().orElse(Duration.ZERO)));
    }

    Duration cpuSince(Map<Long, Duration> before) {
        return cpu().entrySet().stream()
                .map(now -> now.getValue().minus(before.getOrDefault(now.getKey(), Duration.ZERO)))
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() {
        server.close();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
