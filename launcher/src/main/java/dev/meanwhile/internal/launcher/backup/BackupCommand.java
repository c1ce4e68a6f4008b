package dev.meanwhile.internal.launcher.backup;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.up.DatabaseOptions;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.postgresql.copy.CopyOut;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "backup",
        description = "Copies the database, as of one moment, to a new file. The platform may be running.",
        footer = {"", "Example:", "  meanwhile backup monday.zip"})
public final class BackupCommand implements Callable<Integer> {

    private static final int BUFFER = 1 << 16;

    @Parameters(paramLabel = "FILE", description = "The backup to write.")
    private Path file = Path.of("");

    @Mixin
    private DatabaseOptions database = new DatabaseOptions();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new Failure(file + " exists, and a backup replaces nothing: choose another name.");
        }
        Path folder = requireNonNull(file.toAbsolutePath().getParent()).toRealPath();
        // Readable by this user alone, and named only when it is whole.
        Path partial = Files.createTempFile(folder, "backup", ".partial");
        partial.toFile().deleteOnExit();
        var progress = new Progress(command.commandLine().getErr());
        try {
            database.read(connection -> write(connection, partial, progress));
            Files.move(partial, file);
        } finally {
            Files.deleteIfExists(partial);
        }
        command.commandLine().getOut().printf("Backed up %s from %s to %s.%n", progress.total(), database.name(), file);
        return 0;
    }

    private void write(Connection connection, Path target, Progress progress) throws IOException, SQLException {
        var transaction = new BackupTransaction(connection, "isolation level repeatable read, read only");
        String takenAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        var manifest = new Manifest(Manifest.FORMAT, takenAt, describe(transaction));
        try (var disk = new FileOutputStream(target.toFile());
                var zip = new ZipOutputStream(new BufferedOutputStream(disk, BUFFER))) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
            zip.write(JsonMapper.shared().writeValueAsBytes(manifest));
            for (Manifest.Schema schema : manifest.schemas()) {
                for (String table : schema.tables()) {
                    zip.putNextEntry(new ZipEntry(Manifest.entry(schema.name(), table)));
                    copy(transaction, transaction.quoted(schema.name(), table), zip, progress);
                }
            }
            zip.finish();
            zip.flush();
            disk.getFD().sync();
        }
    }

    private List<Manifest.Schema> describe(BackupTransaction transaction) throws SQLException {
        var schemas = new ArrayList<Manifest.Schema>();
        for (String schema : BackupTransaction.SCHEMAS) {
            List<String> tables = transaction.tables(schema);
            if (!tables.contains(BackupTransaction.HISTORY)) {
                throw new Failure("%s-service has never run on %s: check that it is the right one."
                        .formatted(schema, database.name()));
            }
            for (String table : tables) {
                // Holds off no player. A migration gives up, and its replica must be started again.
                transaction.execute("lock table " + transaction.quoted(schema, table) + " in access share mode");
            }
            List<String> migrations =
                    transaction.column("select script from " + transaction.quoted(schema, BackupTransaction.HISTORY)
                            + " where type = 'SQL' and success order by installed_rank");
            schemas.add(new Manifest.Schema(schema, migrations, tables, sequences(transaction, schema)));
        }
        return schemas;
    }

    /** Sequences are outside the snapshot. Read after it began, each is past every number in the rows. */
    private static Map<String, Long> sequences(BackupTransaction transaction, String schema) throws SQLException {
        var sequences = new TreeMap<String, Long>();
        for (String name : transaction.column("select sequencename from pg_sequences where schemaname = ?", schema)) {
            transaction
                    .column("select last_value from " + transaction.quoted(schema, name) + " where is_called")
                    .forEach(last -> sequences.put(name, Long.valueOf(last)));
        }
        return sequences;
    }

    private static void copy(BackupTransaction transaction, String table, OutputStream entry, Progress progress)
            throws IOException, SQLException {
        var rows = new BufferedOutputStream(entry, BUFFER);
        CopyOut copy = transaction.copier().copyOut("copy " + table + " to stdout");
        for (byte[] row = copy.readFromCopy(); row != null; row = copy.readFromCopy()) {
            rows.write(row);
            progress.moved(table, row.length);
        }
        rows.flush();
        progress.finished(copy.getHandledRowCount());
    }
}
