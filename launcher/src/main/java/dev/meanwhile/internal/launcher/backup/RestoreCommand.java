package dev.meanwhile.internal.launcher.backup;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.up.DatabaseOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.postgresql.copy.CopyIn;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "restore",
        description = "Fills a new data folder or an empty database from a backup, wholly or not at all.",
        footer = {"", "Example:", "  meanwhile restore monday.zip --data restored"})
public final class RestoreCommand implements Callable<Integer> {

    private static final int BUFFER = 1 << 16;

    @Parameters(paramLabel = "FILE", description = "What \"meanwhile backup\" wrote.")
    private Path file = Path.of("");

    @Mixin
    private DatabaseOptions database = new DatabaseOptions();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        try (BackupFile backup = BackupFile.open(file)) {
            var progress = new Progress(command.commandLine().getErr());
            database.write(connection -> restore(backup, connection, progress));
            command.commandLine()
                    .getOut()
                    .printf(
                            "Restored %s, as of %s, to %s.%n",
                            progress.total(), backup.manifest().takenAt(), database.name());
        }
        return 0;
    }

    private void restore(BackupFile backup, Connection connection, Progress progress) throws IOException, SQLException {
        var transaction = new BackupTransaction(connection, "read write");
        for (String schema : BackupTransaction.SCHEMAS) {
            if (!transaction.tables(schema).isEmpty()) {
                throw new Failure("A platform's tables are in " + database.name() + ", and a restore replaces nothing: "
                        + "give --data a new folder, or --database an empty database.");
            }
        }
        for (Manifest.Schema schema : backup.manifest().schemas()) {
            Migrations.apply(schema, transaction);
            fill(schema, backup, transaction, progress);
        }
        transaction.commit();
    }

    private void fill(Manifest.Schema schema, BackupFile backup, BackupTransaction transaction, Progress progress)
            throws IOException, SQLException {
        List<String> tables = transaction.tables(schema.name());
        // The rows come in any order, and already hold all that triggers would add.
        List<String> addKeys = forEachForeignKey(transaction, "alter table %s add constraint %I %s");
        transaction.execute(forEachForeignKey(transaction, "alter table %s drop constraint %I"));
        for (String name : tables) {
            String table = transaction.quoted(schema.name(), name);
            transaction.execute("truncate %1$s; alter table %1$s disable trigger user".formatted(table));
            try (InputStream rows = backup.rows(schema.name(), name)) {
                copy(rows, transaction, table, progress);
            }
            transaction.execute("alter table %1$s enable trigger user; analyze %1$s".formatted(table));
        }
        transaction.execute(addKeys);
        for (Map.Entry<String, Long> sequence : schema.sequences().entrySet()) {
            transaction.column(
                    "select setval(to_regclass(?), ?::bigint)",
                    transaction.quoted(schema.name(), sequence.getKey()),
                    sequence.getValue().toString());
        }
        if (tables.contains("replica")) {
            // Or a copy would forward calls to the original's servers, as the owners of its worlds.
            transaction.execute("delete from replica");
        }
        schema.tables().stream()
                .filter(name -> !tables.contains(name))
                .forEach(name -> command.commandLine()
                        .getErr()
                        .println("Left out " + schema.name() + "." + name
                                + ", which is not one of Meanwhile's tables."));
    }

    /** Statements, from a template for the table, the key's name and its definition. */
    private static List<String> forEachForeignKey(BackupTransaction transaction, String template) throws SQLException {
        return transaction.column("""
                select format(?, conrelid::regclass, conname, pg_get_constraintdef(oid)) from pg_constraint
                where contype = 'f' and connamespace = current_schema()::regnamespace order by oid""", template);
    }

    private static void copy(InputStream rows, BackupTransaction transaction, String table, Progress progress)
            throws IOException, SQLException {
        CopyIn copy = transaction.copier().copyIn("copy " + table + " from stdin");
        byte[] buffer = new byte[BUFFER];
        for (int count = rows.read(buffer); count >= 0; count = rows.read(buffer)) {
            copy.writeToCopy(buffer, 0, count);
            progress.moved(table, count);
        }
        progress.finished(copy.endCopy());
    }
}
