package dev.meanwhile.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.BadNetwork;
import dev.meanwhile.e2e.Platform;
import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.util.FileSystemUtils;

/** A PostgreSQL that can crash, with a link of its own for each replica of each service. */
final class Database implements AutoCloseable {
    static final String USER = "meanwhile";
    static final String PASSWORD = "test";

    private final Path folder = Files.createTempDirectory("meanwhile-faults");
    private final Map<String, BadNetwork> links = new ConcurrentHashMap<>();
    /** PostgreSQL has another port after each start. */
    private final BadNetwork door = new BadNetwork(this::port);

    private volatile LocalPostgres server;
    private PgBouncer pooler;

    Database() throws IOException {
        start();
    }

    void putBehindPgBouncer(Path logs) throws IOException {
        pooler = new PgBouncer(door.port(), logs);
    }

    /** Through no link, and past PgBouncer. */
    String url() {
        return "jdbc:postgresql://127.0.0.1:%d/postgres?user=%s&password=%s".formatted(door.port(), USER, PASSWORD);
    }

    JdbcClient jdbc() {
        return JdbcClient.create(new DriverManagerDataSource(url()));
    }

    String url(Node node, Part part) {
        String name = pooler == null ? "postgres?" : part + "_" + node + "?prepareThreshold=0&";
        return "jdbc:postgresql://127.0.0.1:%d/%suser=%s&password=%s&ApplicationName=%s"
                .formatted(link(node, part).port(), name, USER, PASSWORD, node);
    }

    BadNetwork link(Node node, Part part) {
        return links.computeIfAbsent(
                node + "/" + part, name -> new BadNetwork(() -> pooler == null ? port() : pooler.port));
    }

    /** Without a checkpoint, so that it must recover from its log. */
    void crash() throws IOException {
        Path pidFile = folder.resolve("data/postmaster.pid");
        Platform.signal("QUIT", Long.parseLong(Files.readAllLines(pidFile).get(0)));
        await().atMost(Platform.PATIENCE).until(() -> Files.notExists(pidFile));
    }

    void start() throws IOException {
        Path programs = PostgresPrograms.locate(Path.of(System.getProperty("java.io.tmpdir"), "meanwhile-postgres"));
        server = LocalPostgres.start(programs, folder.resolve("data"), PASSWORD, false);
    }

    private int port() {
        return URI.create(server.url("postgres").substring("jdbc:".length())).getPort();
    }

    @Override
    public void close() throws IOException {
        if (pooler != null) {
            pooler.close();
        }
        for (BadNetwork link : links.values()) {
            link.close();
        }
        door.close();
        server.close();
        FileSystemUtils.deleteRecursively(folder.toFile());
    }
}
