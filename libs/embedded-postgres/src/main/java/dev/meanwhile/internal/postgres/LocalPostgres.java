package dev.meanwhile.internal.postgres;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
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
import java.util.Optional;
import java.util.regex.Pattern;

/** A server on a free loopback port, behind a password. */
public final class LocalPostgres implements AutoCloseable {
    private static final String USER = "meanwhile";
    private static final String PID_FILE = "postmaster.pid";
    private static final int PORT_LINE = 3;

    /** Recovery after a crash can take long; the default would give up after a minute. */
    private static final String TIMEOUT = "--timeout=900";

    private final Path programs;
    private final Path data;
    private final String password;
    private final boolean durable;
    private final int port;
    private boolean closed;

    private LocalPostgres(Path programs, Path data, String password, boolean durable) throws IOException {
        this.programs = programs;
        this.data = data.toAbsolutePath();
        this.password = password;
        this.durable = durable;
        try (var probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = probe.getLocalPort();
        }
    }

    /**
     * Makes the cluster in {@code data} if there is none, and stops a server that a killed owner left running there.
     * Only a test's server may be other than durable.
     */
    public static LocalPostgres start(Path programs, Path data, String password, boolean durable) throws IOException {
        var server = new LocalPostgres(programs, data, password, durable);
        server.checkThatItCanRun();
        if (!Files.exists(data)) {
            server.create();
        }
        if (server.isLeftover()) {
            server.stop();
        }
        // A stale one would keep the server from starting if another process has that id by now.
        Files.deleteIfExists(data.resolve(PID_FILE));
        server.launch();
        return server;
    }

    /** On the same port, so that its clients reconnect by themselves. Gives whether it had stopped. */
    public synchronized boolean restartIfStopped() throws IOException {
        if (closed || isRunning()) {
            return false;
        }
        launch();
        return true;
    }

    /** The major version that made the cluster in {@code data}, if there is one. No other can open it. */
    public static Optional<String> majorVersionOf(Path data) throws IOException {
        Path file = data.resolve("PG_VERSION");
        return Files.exists(file) ? Optional.of(Files.readString(file).strip()) : Optional.empty();
    }

    /** The JDBC URL of a database, with credentials. */
    public String url(String database) {
        return url(port, password, database);
    }

    /** As {@link #url}, of the server that another process has started in {@code data}. */
    public static Optional<String> urlOfRunning(Path data, String password, String database) throws IOException {
        return readPidFile(data).stream()
                .skip(PORT_LINE)
                .findFirst()
                .map(port -> url(Integer.parseInt(port), password, database));
    }

    private static String url(int port, String password, String database) {
        return "jdbc:postgresql://127.0.0.1:%d/%s?user=%s&password=%s"
                .formatted(port, database, USER, URLEncoder.encode(password, UTF_8));
    }

    private void checkThatItCanRun() throws IOException {
        // PostgreSQL's programs start one another through a shell, with paths in double quotes.
        if (Pattern.compile("[\"$`\n]").matcher(data.toString() + programs).find()) {
            throw new IOException("PostgreSQL cannot run in " + data + ": choose a path without \", $ or `.");
        }
        if (isRoot()) {
            try {
                run("pg_ctl", "--version");
            } catch (IOException e) {
                throw new IOException(
                        "PostgreSQL cannot run as root here (" + e.getMessage()
                                + "): run as another user, or use --database.",
                        e);
            }
        }
    }

    private void create() throws IOException {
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
        run("initdb", arguments.toArray(String[]::new));
        Files.move(cluster, data, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(passwordFile);
        Files.delete(workshop);
    }

    private boolean isRunning() throws IOException {
        return readPidFile(data).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .isPresent();
    }

    private boolean isLeftover() throws IOException {
        List<String> lines = readPidFile(data);
        return lines.size() > 1 && servesThisFolder(Long.parseLong(lines.get(0)), Path.of(lines.get(1)));
    }

    private static List<String> readPidFile(Path data) throws IOException {
        Path file = data.resolve(PID_FILE);
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }

    /** After a reboot the id may be any process's, and in a copy of a running folder it is the original's server. */
    private boolean servesThisFolder(long pid, Path startedIn) throws IOException {
        Optional<ProcessHandle.Info> process = ProcessHandle.of(pid).map(ProcessHandle::info);
        boolean isPostgres = process.flatMap(ProcessHandle.Info::command)
                .filter(command -> Path.of(command).getFileName().toString().startsWith("postgres"))
                .isPresent();
        // Windows does not tell another process's arguments.
        boolean namesFolder = process.flatMap(ProcessHandle.Info::commandLine)
                .map(line -> line.contains(startedIn.toString()))
                .orElse(true);
        return isPostgres && namesFolder && (Files.notExists(startedIn) || Files.isSameFile(startedIn, data));
    }

    private void launch() throws IOException {
        String options =
                "-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=200 -c fsync=%s"
                        .formatted(port, durable);
        Path log = data.resolve("server.log");
        try {
            run("pg_ctl", "start", "--wait", TIMEOUT, "--pgdata=" + data, "--log=" + log, "-o", options);
        } catch (IOException e) {
            throw new IOException("PostgreSQL did not start: the cause is at the end of " + log + ".", e);
        }
    }

    private void stop() throws IOException {
        run("pg_ctl", "stop", "--wait", TIMEOUT, "--mode=fast", "--pgdata=" + data);
    }

    @Override
    public synchronized void close() {
        closed = true;
        try {
            if (isRunning()) {
                stop();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void run(String program, String... arguments) throws IOException {
        var command = new ArrayList<String>();
        if (isRoot()) {
            // PostgreSQL refuses to run as root. In a user namespace of its own it has another id and the same files.
            command.addAll(List.of("unshare", "--user"));
        }
        command.add(programs.resolve("bin").resolve(program).toString());
        command.addAll(List.of(arguments));
        // A file, because on Windows the server would inherit a pipe and never close it.
        File output = Files.createTempFile("meanwhile-" + program, ".log").toFile();
        try {
            Process process = new ProcessBuilder(command)
                    .directory(requireNonNull(data.getParent()).toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output)
                    .start();
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(
                        program + " failed: " + new String(Files.readAllBytes(output.toPath()), UTF_8).strip());
            }
        } finally {
            output.delete();
        }
    }

    private static boolean isRoot() {
        return System.getProperty("user.name").equals("root");
    }
}
