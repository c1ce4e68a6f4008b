package dev.meanwhile.internal.launcher.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.sql.SQLException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Makes a schema as it was when a backup was taken, from this release's own scripts. The services apply any later ones
 * when they start. Flyway is not used, because it commits as it goes and a restore must be whole or nothing.
 */
final class Migrations {

    /** As Flyway makes it. Its rows come from the backup. */
    private static final String CREATE_HISTORY = """
            create table flyway_schema_history (
              installed_rank integer not null constraint flyway_schema_history_pk primary key,
              version varchar(50), description varchar(200) not null, type varchar(20) not null,
              script varchar(1000) not null, checksum integer, installed_by varchar(100) not null,
              installed_on timestamp not null default now(), execution_time integer not null, success boolean not null);
            create index flyway_schema_history_s_idx on flyway_schema_history (success)""";

    private Migrations() {}

    static boolean areKnown(Manifest.Schema schema) {
        return BackupTransaction.SCHEMAS.contains(schema.name())
                && schema.migrations().stream()
                        .allMatch(script -> find(schema, script).isPresent());
    }

    /** Leaves the schema as the transaction's search path. */
    static void apply(Manifest.Schema schema, BackupTransaction transaction) throws IOException, SQLException {
        // Asking for a schema that exists would need a right that its owner may lack.
        if (transaction
                .column("select 1 from pg_namespace where nspname = ?", schema.name())
                .isEmpty()) {
            transaction.execute("create schema " + schema.name());
        }
        transaction.execute("set local search_path = " + schema.name());
        transaction.execute(CREATE_HISTORY);
        for (String script : schema.migrations()) {
            try (InputStream sql = find(schema, script).orElseThrow().openStream()) {
                transaction.execute(new String(sql.readAllBytes(), UTF_8));
            }
        }
    }

    private static Optional<URL> find(Manifest.Schema schema, String script) {
        return Stream.of("platform", "host", schema.name())
                .map(folder -> Migrations.class.getResource("/db/" + folder + "/" + script))
                .filter(found -> found != null && script.matches("\\w+\\.sql"))
                .findFirst();
    }
}
