package dev.meanwhile.internal.launcher.up;

import dev.meanwhile.internal.launcher.DataOption;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.postgres.LocalPostgres;
import java.io.IOException;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code --data} and {@code --database}, for commands that work on the database that {@code up} would use. */
public final class DatabaseOptions {

    public interface Work {
        void on(Connection database) throws IOException, SQLException;
    }

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "An existing PostgreSQL to use, instead of the one in the data folder.")
    private @Nullable String url = System.getenv("MEANWHILE_DATABASE_URL");

    @Mixin
    private DataOption data = new DataOption();

    /** Never the URL, which may hold a password. */
    public String name() {
        return url == null ? data.folder().toString() : "the external database";
    }

    /** Works whether or not a platform is running on the database. */
    public void read(Work work) throws IOException {
        if (url == null && !DataFolder.holdsDatabase(data.folder())) {
            throw new Failure("There is no database in " + name() + ": correct --data, or give --database.");
        }
        Optional<String> running = url == null ? DataFolder.urlOfRunningDatabase(data.folder()) : Optional.empty();
        if (running.isPresent()) {
            onEmbedded(running.get(), work);
        } else {
            write(work);
        }
    }

    /** Makes the data folder if there is none, and keeps any platform out of it meanwhile. */
    public void write(Work work) throws IOException {
        if (url != null) {
            try (Connection database = ExternalDatabase.connect(url)) {
                work.on(database);
                return;
            } catch (SQLException e) {
                throw failure(e);
            }
        }
        try (DataFolder folder = DataFolder.open(data.folder(), true);
                LocalPostgres server = folder.startPostgres()) {
            var onSignal = new Thread(server::close);
            Runtime.getRuntime().addShutdownHook(onSignal);
            try {
                onEmbedded(server.url(DataFolder.DATABASE), work);
            } finally {
                withdraw(onSignal);
            }
        }
    }

    private static void withdraw(Thread onSignal) {
        try {
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } catch (IllegalStateException signalled) {
            // The hook is stopping the server, and the JVM ends when it is done.
            while (true) {
                LockSupport.park();
            }
        }
    }

    private static void onEmbedded(String url, Work work) throws IOException {
        try (Connection database = DriverManager.getConnection(url)) {
            work.on(database);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    private static Failure failure(SQLException cause) {
        String firstLine =
                String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
        boolean lost = String.valueOf(cause.getSQLState()).startsWith("08");
        return new Failure(
                lost ? Failure.UNREACHABLE : Failure.REFUSED,
                "The database failed (" + firstLine + "), and nothing was changed.");
    }
}
