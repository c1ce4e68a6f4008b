package dev.meanwhile.internal.testing;

import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * One PostgreSQL server per JVM: the installed one that {@code MEANWHILE_POSTGRES_HOME} names, or else a container where
 * Docker runs, or else the bundled one.
 */
public final class TestDatabase {

    private static final AtomicInteger count = new AtomicInteger();
    private static @Nullable UnaryOperator<String> urlOf;

    private TestDatabase() {}

    /** The JDBC URL, with credentials, of a new and empty database. */
    public static synchronized String create() {
        if (urlOf == null) {
            urlOf = startServer();
        }
        String name = "test" + count.incrementAndGet();
        try (var connection = DriverManager.getConnection(urlOf.apply("postgres"));
                var statement = connection.createStatement()) {
            statement.execute("create database " + name + " encoding 'UTF8' template template0");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return urlOf.apply(name);
    }

    private static UnaryOperator<String> startServer() {
        if (System.getenv(PostgresPrograms.HOME) == null
                && DockerClientFactory.instance().isDockerAvailable()) {
            var container = new PostgreSQLContainer("postgres:17-alpine");
            container.start();
            return name -> "jdbc:postgresql://%s:%d/%s?user=%s&password=%s"
                    .formatted(
                            container.getHost(),
                            container.getFirstMappedPort(),
                            name,
                            container.getUsername(),
                            container.getPassword());
        }
        try {
            Path folder = Files.createTempDirectory("meanwhile-test");
            Path programs =
                    PostgresPrograms.locate(Path.of(System.getProperty("java.io.tmpdir"), "meanwhile-postgres"));
            var server = LocalPostgres.start(programs, folder.resolve("data"), "test", false);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                FileSystemUtils.deleteRecursively(folder.toFile());
            }));
            return server::url;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
