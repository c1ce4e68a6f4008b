package dev.meanwhile.internal.launcher.up;

import dev.meanwhile.internal.launcher.Failure;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Properties;

/** The PostgreSQL that {@code --database} names. */
final class ExternalDatabase {
    private static final String PATIENCE_SECONDS = "10";

    private ExternalDatabase() {}

    /** Gives the URL back once it has been seen to work. */
    static String check(String url) {
        try (Connection ignored = connect(url)) {
            return url;
        } catch (SQLException e) {
            throw unreachable(url, e);
        }
    }

    static Connection connect(String url) {
        if (!url.matches("jdbc:postgresql:[^@?]*(\\?.*)?")) {
            throw new Failure(
                    Failure.USAGE,
                    "--database takes a URL like jdbc:postgresql://HOST:5432/NAME?user=USER&password=PASSWORD.");
        }
        var properties = new Properties();
        properties.setProperty("loginTimeout", PATIENCE_SECONDS);
        Optional.ofNullable(System.getenv("MEANWHILE_DATABASE_USER"))
                .ifPresent(user -> properties.setProperty("user", user));
        Optional.ofNullable(System.getenv("MEANWHILE_DATABASE_PASSWORD"))
                .ifPresent(password -> properties.setProperty("password", password));
        try {
            return DriverManager.getConnection(url, properties);
        } catch (SQLException e) {
            throw unreachable(url, e);
        }
    }

    /** No message repeats the URL, since it may hold a password. */
    private static Failure unreachable(String url, SQLException e) {
        String cause = String.valueOf(e.getMessage()).replace(url, "").split("\\.(\\s|$)", 2)[0];
        return new Failure(
                Failure.UNREACHABLE,
                "The database cannot be reached (" + cause + "): start it, or correct --database.");
    }
}
