package dev.meanwhile.internal.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Always on the bundled programs, which no other test uses where PostgreSQL is installed. */
class LocalPostgresTest {
    @TempDir
    static Path folder;

    private static Path programs;
    private static Path data;

    @BeforeAll
    static void unpack() throws IOException {
        programs = PostgresPrograms.bundled(folder.resolve("programs"));
        data = folder.resolve("my data");
    }

    @Test
    void theBundledVersionIsTheDeclaredOne() throws IOException {
        assertThat(PostgresPrograms.version(programs)).endsWith(" " + PostgresPrograms.BUNDLED_VERSION);
    }

    @Test
    void isDurableAndWantsItsPassword() throws Exception {
        try (var server = start()) {
            assertThat(query(server, "show fsync")).isEqualTo("on");
            assertThat(query(server, "show listen_addresses")).isEqualTo("127.0.0.1");
            assertThatThrownBy(() -> DriverManager.getConnection(server.url("postgres") + "x"))
                    .hasMessageContaining("password authentication failed");
        }
        assertThat(LocalPostgres.majorVersionOf(data)).contains("17");
    }

    @Test
    void replacesTheServerOfAnOwnerThatWasKilled() throws Exception {
        LocalPostgres orphan = start();
        query(orphan, "select lo_create(42)");
        try (var server = start()) {
            assertThat(query(server, "select oid from pg_largeobject_metadata")).isEqualTo("42");
            assertThatThrownBy(() -> query(orphan, "select 1")).isInstanceOf(SQLException.class);
        }
    }

    @Test
    void leavesAloneAProcessThatOnlyHasTheOldServersId() throws Exception {
        start().close();
        Process bystander = new ProcessBuilder("sleep", "120").start();
        Files.write(data.resolve("postmaster.pid"), List.of(Long.toString(bystander.pid()), data.toString()));
        try (var server = start()) {
            assertThat(query(server, "select 1")).isEqualTo("1");
            assertThat(bystander.isAlive()).isTrue();
        } finally {
            bystander.destroy();
        }
    }

    @Test
    void refusesAPathThatAShellWouldExpand() {
        assertThatThrownBy(() -> LocalPostgres.start(programs, folder.resolve("$HOME"), "secret", true))
                .hasMessageContaining("choose a path");
    }

    private static LocalPostgres start() throws IOException {
        return LocalPostgres.start(programs, data, "secret", true);
    }

    private static String query(LocalPostgres server, String sql) throws SQLException {
        try (Connection connection = DriverManager.getConnection(server.url("postgres"));
                var rows = connection.createStatement().executeQuery(sql)) {
            rows.next();
            return rows.getString(1);
        }
    }
}
