package dev.meanwhile.internal.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** A server on a free loopback port, behind a password. */
public final class LocalPostgres implements AutoCloseable {
    private static final String USER = "meanwhile";

    private final Path programs;
    private final Path data;
    private final String password;
    private final int port;

    private LocalPostgres(Path programs, Path data, String password) throws IOException {
        this.programs = programs;
        this.data = data.toAbsolutePath();
        this.password = password;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
    }

    /** Makes the cluster in {@code data} if there is none. Only a test's server may be other than durable. */
    public static LocalPostgres start(Path programs, Path data, String password, boolean durable) throws IOException {
        var server = new LocalPostgres(programs, data, password);
        if (!Files.exists(data)) {
            server.create(durable);
        }
        server.launch(durable);
        return server;
    }

    /** The JDBC URL of a database, with credentials. */
    public String url(String database) {
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=%s&password=%s"
                .formatted(port, database, USER, URLEncoder.encode(password, UTF_8));
    }

    private void create(boolean durable) throws IOException {
        // Moved into place whole, so that an interrupted first start leaves nothing half made.
        Path workshop = Files.createTempDirectory(data.getParent(), "creating");
        Path passwordFile = Files.writeString(workshop.resolve("password"), password);
        Path cluster = workshop.resolve("cluster");
        var arguments = new ArrayList<>(List.of(
                "--pgdata=" + cluster,
                "--username=" + USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--no-locale"));
        if (!durable) {
            arguments.add("--no-sync");
        }
        run("initdb", arguments);
        Files.move(cluster, data, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(passwordFile);
        Files.delete(workshop);
    }

    private void launch(boolean durable) throws IOException {
        String options =
                "-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200 -c fsync=%s"
                        .formatted(port, durable);
        run(
                "pg_ctl",
                List.of("start", "--wait", "--pgdata=" + data, "--log=" + data.resolve("server.log"), "-o", options));
    }

    @Override
    public void close() {
        try {
            run("pg_ctl", List.of("stop", "--wait", "--mode=fast", "--pgdata=" + data));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void run(String program, List<String> arguments) throws IOException {
        var command = new ArrayList<String>();
        if (System.getProperty("user.name").equals("root")) {
            // PostgreSQL refuses to run as root. In a user namespace of its own it has another id and the same files.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(programs.resolve("bin").resolve(program).toString());
        command.addAll(arguments);
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(program + " failed: " + output.strip());
        }
    }
}
