package dev.meanwhile.internal.launcher.backup;

import dev.meanwhile.internal.platform.Service;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/** One long transaction on the services' schemas. Unless it is committed, closing the connection undoes it. */
final class BackupTransaction {

    static final List<String> SCHEMAS = Stream.of(Service.values())
            .map(service -> service.name().toLowerCase(Locale.ROOT))
            .toList();

    static final String HISTORY = "flyway_schema_history";

    private final Connection connection;
    private final PGConnection postgres;

    BackupTransaction(Connection connection, String mode) throws SQLException {
        this.connection = connection;
        postgres = connection.unwrap(PGConnection.class);
        connection.setAutoCommit(false);
        execute("set transaction " + mode);
        execute("set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0");
    }

    List<String> tables(String schema) throws SQLException {
        return column("select tablename from pg_tables where schemaname = ? order by 1", schema);
    }

    String quoted(String schema, String name) throws SQLException {
        return postgres.escapeIdentifier(schema) + "." + postgres.escapeIdentifier(name);
    }

    CopyManager copier() throws SQLException {
        return postgres.getCopyAPI();
    }

    List<String> column(String query, String... parameters) throws SQLException {
        try (var statement = connection.prepareStatement(query)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setString(i + 1, parameters[i]);
            }
            var values = new ArrayList<String>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        }
    }

    void execute(String sql) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    void execute(List<String> statements) throws SQLException {
        for (String sql : statements) {
            execute(sql);
        }
    }

    void commit() throws SQLException {
        connection.commit();
    }
}
