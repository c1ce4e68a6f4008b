package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.STRING;

import dev.meanwhile.e2e.Platform.Exit;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The shared platform is backed up while it runs, with whatever other tests have left in it. */
class BackupTest {

    private static final String OURS = " in ('account', 'asset', 'city', 'realtime')";
    private static final byte[] SAVE = new byte[300_000];

    @TempDir
    static Path folder;

    private static final Platform original = Platform.shared();
    private static Path backup;
    private static JsonNode ann;
    private static String cityId;
    /** Of the tables and sequences that stood still during the backup. */
    private static Map<String, List<String>> expected;

    @AutoClose
    private final Platform copy = new Platform();

    @BeforeAll
    static void playAndBackUp() throws IOException, SQLException {
        new Random(1).nextBytes(SAVE);
        ann = original.anonymous()
                .post("/v1/auth/guest", Map.of("name", "Ann \\N Šťastná"))
                .ok();
        Caller player = original.anonymous().bearing(ann.path("accessToken").asString());
        saving(player).put("/v1/saves/main", SAVE).ok();
        player.keyed().post("/v1/shop/welcome-gift", Map.of("price", Map.of())).ok();
        cityId = player.get("/v1/city?type=town").ok().required("id").asString();
        String score = "/admin/v1/leaderboards/pong-wins/scores/"
                + ann.path("playerId").asString();
        original.admin()
                .put(score, Map.of("score", 0, "reason", "a tab\tand a\nline"))
                .ok();
        backup = folder.resolve("backup.zip");
        try (Rows rows = Rows.of(original)) {
            expected = contents(rows);
            succeeds(original.run("backup", backup.toString()));
            expected.entrySet().retainAll(contents(rows).entrySet());
        }
        // These change by themselves, and a restore frees the worlds from their replicas.
        expected.keySet().removeIf(name -> name.matches(".*\\.(replica|world|outbox|vitals)"));
    }

    @Test
    void anEmptyDatabaseGetsTheSameTablesAndRowsAndCanBeBackedUpInTurn() throws IOException, SQLException {
        String first = TestDatabase.create();
        String second = TestDatabase.create();
        Path again = folder.resolve("again.zip");

        succeeds(copy.run("restore", backup.toString(), "--database", first));
        succeeds(copy.run("backup", again.toString(), "--database", first));
        succeeds(copy.run("restore", again.toString(), "--database", asPlainUser(second)));

        try (Rows once = Rows.at(first);
                Rows twice = Rows.at(second)) {
            assertThat(expected).containsKeys("definitions", "account.save_chunk", "account.score_count", "city.city");
            assertThat(contents(once)).containsAllEntriesOf(expected).isEqualTo(contents(twice));
            assertThat(once.ask("select id from city.world where owner is not null"))
                    .isEmpty();
            refuses(copy.run("restore", backup.toString(), "--database", first), "replaces nothing", "empty database");
            assertThat(contents(once)).isEqualTo(contents(twice));
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(again)))
                .isEqualTo("rw-------");
    }

    /** Where the tests run on an installed PostgreSQL, this also moves to another major version. */
    @Test
    @Tag("long")
    void aNewFolderServesThePlayersAsTheyWere() throws IOException {
        copy.withVariable(PostgresPrograms.HOME, null);
        succeeds(copy.runApart("restore", backup.toString()));
        succeeds(copy.runApart("backup", folder.resolve("stopped.zip").toString()));
        assertThat(copy.postgres()).isEmpty();

        copy.start();

        var credentials = Map.of("playerId", ann.path("playerId"), "guestSecret", ann.path("guestSecret"));
        JsonNode signedIn =
                copy.anonymous().post("/v1/auth/sign-in", credentials).ok();
        Caller player = copy.anonymous().bearing(signedIn.path("accessToken").asString());
        assertThat(player.get("/v1/saves/main").bytes()).isEqualTo(SAVE);
        assertThat(player.get("/v1/city?type=town").ok().path("id").asString()).isEqualTo(cityId);
        assertThat(copy.anonymous().get("/v1/assets/key").ok())
                .isEqualTo(original.anonymous().get("/v1/assets/key").ok());
        player.keyed()
                .post("/v1/shop/coin-pouch", Map.of("price", Map.of("gems", 5)))
                .ok();
        saving(player).put("/v1/saves/other", SAVE).ok();
        refuses(copy.runApart("restore", backup.toString()), "Another platform");
    }

    @Test
    void aDamagedBackupIsRefusedBeforeAnythingIsMade() throws IOException {
        byte[] whole = Files.readAllBytes(backup);
        byte[] flipped = whole.clone();
        flipped[new String(whole, ISO_8859_1).indexOf("account/save_chunk.tsv") + 9000] ^= 1;
        for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, whole.length - 100), new byte[0], SAVE)) {
            Path file = Files.write(folder.resolve("damaged.zip"), damaged);
            refuses(copy.run("restore", file.toString()), "is damaged");
        }
        assertThat(copy.data()).doesNotExist();
    }

    @Test
    void soIsOneFromANewerRelease() throws IOException {
        refuses(
                copy.run("restore", edited("manifest.json", "\"format\":1", "\"format\":2,\"new\":1")),
                "newer release");
        refuses(copy.run("restore", edited("manifest.json", "V1_20__saves", "V2_01__later")), "newer release");
        assertThat(copy.data()).doesNotExist();
    }

    @Test
    void aRestoreThatFailsLateLeavesTheDatabaseEmpty() throws IOException, SQLException {
        String url = TestDatabase.create();
        String orphan = edited("city/city.tsv", cityId, UUID.randomUUID().toString());

        refuses(copy.run("restore", orphan, "--database", url), "foreign key", "nothing was changed");

        try (Rows rows = Rows.at(url)) {
            assertThat(rows.ask("select nspname from pg_namespace where nspname" + OURS))
                    .isEmpty();
        }
    }

    @Test
    void aBackupReplacesNoFileAndIsNeverOfTheWrongPlace() throws IOException {
        String file = folder.resolve("never.zip").toString();
        refuses(original.run("backup", backup.toString()), "exists");
        refuses(copy.run("backup", file), "no database", "--data");
        refuses(copy.run("backup", file, "--database", TestDatabase.create()), "never run");
        Files.writeString(
                Files.createDirectories(copy.data().resolve("postgres")).resolve("PG_VERSION"), "9.6");
        refuses(copy.run("backup", file), "PostgreSQL 9.6", PostgresPrograms.HOME);
        refuses(copy.run("restore", backup.toString()), "PostgreSQL 9.6");

        assertThat(copy.data().toFile().list()).containsExactly("postgres");
        assertThat(folder.toFile().list()).noneMatch(name -> name.equals("never.zip") || name.endsWith(".partial"));
    }

    private static Map<String, List<String>> contents(Rows rows) throws SQLException {
        var contents = new TreeMap<String, List<String>>();
        for (String table : rows.ask("select schemaname || '.' || tablename from pg_tables where schemaname" + OURS)) {
            contents.put(table, rows.ask("select md5(t::text) from " + table + " t order by 1"));
        }
        for (String sequence : rows.ask("select schemaname || '.' || sequencename from pg_sequences")) {
            contents.put(sequence, rows.ask("select (last_value, is_called) from " + sequence));
        }
        contents.put("definitions", rows.ask("""
                select indexdef from pg_indexes where schemaname%1$s
                union select (conrelid::regclass, conname, pg_get_constraintdef(oid))::text from pg_constraint
                  where connamespace::regnamespace::text%1$s
                union select (tgrelid::regclass, tgname, tgenabled)::text from pg_trigger where not tgisinternal
                union select (table_schema, table_name, column_name, data_type, is_nullable, column_default)::text
                  from information_schema.columns where table_schema%1$s
                order by 1""".formatted(OURS)));
        return contents;
    }

    /** A managed PostgreSQL has no superuser to offer. */
    private static String asPlainUser(String url) throws SQLException {
        try (Rows rows = Rows.at(url)) {
            String database = rows.ask("select current_database()").get(0);
            rows.ask("create user plain password 'plain'; grant create on database " + database + " to plain");
        }
        return url.replaceFirst("\\?.*", "?user=plain&password=plain");
    }

    /** A copy of the backup, whose checksums are right. */
    private static String edited(String entry, String text, String replacement) throws IOException {
        Path file = Files.copy(backup, folder.resolve(UUID.randomUUID() + ".zip"));
        try (FileSystem zip = FileSystems.newFileSystem(file)) {
            Files.writeString(
                    zip.getPath(entry), Files.readString(zip.getPath(entry)).replace(text, replacement));
        }
        return file.toString();
    }

    private static Caller saving(Caller player) {
        return player.with("Content-Type", "application/octet-stream").with("If-None-Match", "*");
    }

    private static void succeeds(Exit exit) {
        assertThat(exit.code()).as(exit.toString()).isZero();
    }

    private static void refuses(Exit exit, String... hints) {
        // A run that takes seconds has shown its progress first.
        assertThat(exit.err().lines().dropWhile(line -> line.matches("[\\d,]+ MiB so far, at \\S+")))
                .singleElement(STRING)
                .contains(hints);
        assertThat(exit.code()).isEqualTo(1);
    }
}
