package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.launcher.MeanwhileCommand;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine.Model.OptionSpec;

/** {@code meanwhile up} as a process of its own, on a data folder of its own. A start takes long, so share one. */
public final class Platform implements AutoCloseable {
    /** How a command ended. */
    public record Exit(int code, String out, String err) {}

    /** A command that is running. */
    public record Background(Process process, Path log) implements AutoCloseable {
        public String output() {
            return read(log);
        }

        /** Ends its input with these lines, and gives the exit code. */
        public int type(String lines) throws IOException {
            try (OutputStream input = process.getOutputStream()) {
                input.write(lines.getBytes(UTF_8));
            }
            return exitCodeOf(process);
        }

        public void stop() {
            process.destroy();
            exitCodeOf(process);
        }

        public void kill() {
            exitCodeOf(process.destroyForcibly());
        }

        @Override
        public void close() {
            kill();
        }
    }

    public static final Path CHECKOUT = Path.of(System.getProperty("checkout", "../.."));
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final List<String> SMALL_JVM = List.of(
            "-Xmx256m",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-BytecodeVerificationRemote");
    public static final Duration PATIENCE = Duration.ofSeconds(170);

    private static final Pattern MAILED_CODE = Pattern.compile("\\w{5}(-\\w{5}){3}");
    private static final Set<Platform> open = ConcurrentHashMap.newKeySet();
    private static Platform shared;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> open.forEach(Platform::close)));
    }

    private final Path folder = temporaryFolder();
    private final int port = RunningService.freePort();
    private final List<String> options = new ArrayList<>();
    private final Map<String, String> environment = new HashMap<>(Map.of("MEANWHILE_RATE_LIMITS", "off"));
    private List<String> program = java(MeanwhileCommand.class, classPath());
    private Process process;

    /** For every test that neither stops it nor needs it empty. Its rate limits are off, as are any platform's here. */
    public static synchronized Platform shared() {
        if (shared == null) {
            shared = new Platform()
                    .withExamples()
                    .withVariable("MEANWHILE_GATEWAY_TRUSTED_PROXIES", "127.0.0.1")
                    .launch();
        }
        return shared.awaitReady();
    }

    /** Adds to the arguments of {@code up}. */
    public Platform with(String... moreOptions) {
        options.addAll(List.of(moreOptions));
        return this;
    }

    /** Sets a variable, or with null removes it. */
    public Platform withVariable(String name, String value) {
        environment.put(name, value);
        return this;
    }

    private Platform withExamples() {
        try {
            return with("--games", GameJars.examples(folder).toString());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Platform runBy(String... command) {
        program = List.of(command);
        return this;
    }

    /** Starts it and waits until it is ready. After a kill or a stop, it comes back with the same port and data. */
    public Platform start() {
        return launch().awaitReady();
    }

    Platform launch() {
        var arguments = new ArrayList<>(List.of("up", "--port=" + port, "--data=" + data()));
        arguments.addAll(options);
        try {
            process = command(arguments)
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve("log").toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        open.add(this);
        return this;
    }

    Platform awaitReady() {
        await().pollDelay(Duration.ZERO)
                .atMost(PATIENCE)
                .until(() -> !process.isAlive() || log().contains("is ready at"));
        assertThat(process.isAlive()).as(this::log).isTrue();
        return this;
    }

    /** {@code kill -9}, which leaves an embedded PostgreSQL running. */
    public void kill() {
        process.destroyForcibly();
        exitCodeOf(process);
    }

    /** SIGTERM. Gives the exit code. */
    public int stop() {
        process.destroy();
        return exitCodeOf(process);
    }

    public String url() {
        return "http://127.0.0.1:" + port;
    }

    public int port() {
        return port;
    }

    public Path data() {
        return folder.resolve("data");
    }

    /** Takes the mail out, so that the next call waits for another. */
    public String awaitCodeMailedTo(String email) {
        return await().until(() -> mailTo(email), Optional::isPresent)
                .flatMap(mail -> MAILED_CODE.matcher(mail).results().findFirst())
                .orElseThrow()
                .group();
    }

    private Optional<String> mailTo(String email) throws IOException {
        try (var files = Files.newDirectoryStream(Files.createDirectories(data().resolve("mail")), "*.eml")) {
            for (Path file : files) {
                String mail = Files.readString(file);
                if (mail.contains("To: " + email)) {
                    Files.delete(file);
                    return Optional.of(mail);
                }
            }
        }
        return Optional.empty();
    }

    public String adminKey() {
        return secret("MEANWHILE_ADMIN_KEY", "admin-key");
    }

    public Caller anonymous() {
        return new Caller(url());
    }

    public Caller admin() {
        return anonymous().bearing(adminKey());
    }

    public Caller newGuest() {
        return anonymous()
                .bearing(anonymous()
                        .post("/v1/auth/guest", "{}")
                        .ok()
                        .path("accessToken")
                        .asString());
    }

    /** What it has printed since its last start. */
    public String log() {
        return read(folder.resolve("log"));
    }

    /** Runs a subcommand to its end, as in {@code run("assets", "publish", dir)}, with this platform's URL and key. */
    public Exit run(String... arguments) {
        if (!program.get(0).equals(JAVA) || arguments[0].equals("up")) {
            return runApart(arguments);
        }
        // In this JVM, since starting another takes longer than most commands do.
        var out = new StringWriter();
        var err = new StringWriter();
        Map<String, String> defaults = Map.of("--url", url(), "--data", data().toString());
        int code = MeanwhileCommand.commandLine()
                .setDefaultValueProvider(
                        argument -> argument instanceof OptionSpec option ? defaults.get(option.longestName()) : null)
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(arguments);
        return new Exit(code, out.toString(), err.toString());
    }

    /** As {@link #run}, in a process of its own with a small heap. */
    public Exit runApart(String... arguments) {
        ProcessBuilder command = command(List.of(arguments));
        command.environment().put("MEANWHILE_URL", url());
        try {
            Path out = Files.createTempFile(folder, "out", "");
            Path err = Files.createTempFile(folder, "err", "");
            int code = exitCodeOf(command.redirectOutput(out.toFile())
                    .redirectError(err.toFile())
                    .start());
            return new Exit(code, read(out), read(err));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts a subcommand as {@link #run} does, and returns at once. */
    public Background begin(String... arguments) throws IOException {
        ProcessBuilder command = command(List.of(arguments));
        command.environment().put("MEANWHILE_URL", url());
        Path log = Files.createTempFile(folder, "log", "");
        return new Background(
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start(), log);
    }

    /** The embedded PostgreSQL, if it runs. */
    Optional<ProcessHandle> postgres() {
        Path pidFile = data().resolve("postgres/postmaster.pid");
        return Files.exists(pidFile)
                ? read(pidFile).lines().findFirst().map(Long::parseLong).flatMap(ProcessHandle::of)
                : Optional.empty();
    }

    @Override
    public void close() {
        open.remove(this);
        if (process != null) {
            kill();
            postgres().ifPresent(server -> signal("QUIT", server.pid()));
            await().atMost(PATIENCE).until(() -> Files.notExists(data().resolve("postgres/postmaster.pid")));
        }
        FileSystemUtils.deleteRecursively(folder.toFile());
    }

    private ProcessBuilder command(List<String> arguments) {
        // From its own folder, the default data folder is this platform's.
        var command = new ProcessBuilder(new ArrayList<>(program)).directory(folder.toFile());
        command.command().addAll(arguments);
        Map<String, String> variables = command.environment();
        variables.keySet().removeIf(name -> name.startsWith("MEANWHILE_") && !name.equals(PostgresPrograms.HOME));
        variables.remove("JAVA_TOOL_OPTIONS");
        variables.put("XDG_STATE_HOME", folder.resolve("state").toString());
        environment.forEach((name, value) -> variables.compute(name, (same, before) -> value));
        return command;
    }

    private String secret(String variable, String file) {
        return Optional.ofNullable(environment.get(variable))
                .orElseGet(() -> read(data().resolve(file)).strip());
    }

    public static int signal(String name, long pid) {
        try {
            return exitCodeOf(new ProcessBuilder("sh", "-c", "kill -" + name + " " + pid).start());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int exitCodeOf(Process process) {
        try {
            return process.onExit()
                    .orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS)
                    .join()
                    .exitValue();
        } finally {
            process.destroyForcibly();
        }
    }

    /** The launcher's, which holds all five services. */
    public static String classPath() {
        Path target = CHECKOUT.resolve("launcher/target").toAbsolutePath();
        return target.resolve("classes")
                + File.pathSeparator
                + read(target.resolve("classpath")).strip();
    }

    public static List<String> java(Class<?> main, String classPath) {
        var command = new ArrayList<>(List.of(JAVA, "-cp", classPath));
        command.addAll(SMALL_JVM);
        // The archive's manifest says so too. Without it, JDK 25 prints a warning.
        command.add("--enable-native-access=ALL-UNNAMED");
        command.add(main.getName());
        return command;
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory("meanwhile-e2e");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String read(Path file) {
        try {
            return new String(Files.readAllBytes(file), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
