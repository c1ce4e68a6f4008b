package dev.meanwhile.e2e;

import dev.meanwhile.internal.postgres.LocalPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Looks into a platform's database. */
public record Rows(Connection connection) implements AutoCloseable {

    static Rows at(String url) throws SQLException {
        return new Rows(DriverManager.getConnection(url));
    }

    public static Rows of(Platform running) throws IOException, SQLException {
        String password =
                Files.readString(running.data().resolve("postgres-password")).strip();
        return at(LocalPostgres.urlOfRunning(running.data().resolve("postgres"), password, "postgres")
                .orElseThrow());
    }

    /** The first column. */
    List<String> ask(String sql) throws SQLException {
        var values = new ArrayList<String>();
        try (var statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
        }
        return values;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }
}
