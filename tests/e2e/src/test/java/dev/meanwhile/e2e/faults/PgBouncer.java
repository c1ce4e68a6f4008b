package dev.meanwhile.e2e.faults;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Debian's PgBouncer in transaction pooling, set up as docs/operations/faults.md tells an operator to. */
final class PgBouncer implements AutoCloseable {
    private static final String POOL = """
            %1$s_%3$s = host=127.0.0.1 port=%2$d dbname=postgres connect_query='set search_path = %1$s; \
            set idle_in_transaction_session_timeout = 10000; set lock_timeout = 5000; set faults.process = "%3$s"'
            """;
    private static final String SETTINGS = """
            [pgbouncer]
            pool_mode = transaction
            ignore_startup_parameters = extra_float_digits
            server_login_retry = 1
            max_client_conn = 500
            listen_addr = 127.0.0.1
            listen_port = %d
            unix_socket_dir =
            auth_type = scram-sha-256
            auth_file = pgbouncer.users
            """;

    final int port = Node.unusedPort();

    private final Process process;

    PgBouncer(int serverPort, Path folder) throws IOException {
        var file = new StringBuilder("[databases]\n");
        // An entry for each process, since the application's name does not survive the pooling.
        for (Part part : Part.WITH_DATABASE) {
            for (String node : List.of("launcher-1", "launcher-2", part + "-1", part + "-2")) {
                file.append(POOL.formatted(part, serverPort, node));
            }
        }
        Files.writeString(folder.resolve("pgbouncer.ini"), file + SETTINGS.formatted(port));
        Files.writeString(
                folder.resolve("pgbouncer.users"), "\"%s\" \"%s\"\n".formatted(Database.USER, Database.PASSWORD));
        var command = new ArrayList<>(List.of("/usr/sbin/pgbouncer", "pgbouncer.ini"));
        if (System.getProperty("user.name").equals("root")) {
            // Like PostgreSQL, it refuses to run as root.
            command.addAll(0, List.of("unshare", "--user"));
        }
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("pgbouncer.log").toFile())
                .start();
    }

    @Override
    public void close() {
        process.destroyForcibly();
    }
}
