package dev.meanwhile.internal.launcher.up;

import dev.meanwhile.internal.launcher.DataOption;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.platform.games.GameSettings;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.postgres.LocalPostgres;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "up",
        description = "Runs the whole platform in the foreground, until Ctrl-C.",
        footer = {"", "Example:", "  meanwhile up --host 0.0.0.0 --games my-game.jar"})
public final class UpCommand implements Callable<Integer> {
    @Option(names = "--port", paramLabel = "N", description = "The port to call (default: ${DEFAULT-VALUE}).")
    private int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "The address to listen on; 0.0.0.0 is all of them (default: ${DEFAULT-VALUE}).")
    private String host = "127.0.0.1";

    @Option(names = "--games", paramLabel = "JAR", arity = "1..*", description = "Jars that hold your games.")
    private List<Path> games = new ArrayList<>();

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description = "An existing PostgreSQL to use, instead of one in the data folder.")
    private @Nullable String database = System.getenv("MEANWHILE_DATABASE_URL");

    @Option(
            names = "--socket-port",
            paramLabel = "N",
            description = "A port on which room sockets go straight to the realtime service.")
    private @Nullable Integer socketPort;

    @Mixin
    private DataOption data = new DataOption();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    @SuppressWarnings("SystemConsoleNull") // Wrong only on Java 22 to 24, where a log then gets one more line.
    public Integer call() throws IOException, InterruptedException {
        checkGames();
        DataFolder folder = DataFolder.open(data.folder(), database == null);
        var ports = new Ports(host, port, socketPort);
        String adminKey = folder.secret(DataOption.ADMIN_KEY_VARIABLE, DataOption.ADMIN_KEY_FILE);
        String secret = folder.secret("MEANWHILE_SECRET", "secret");

        if (System.console() != null) {
            command.commandLine().getErr().println("Starting, which takes about half a minute.");
        }
        var running = new ShutdownStack(command.commandLine().getErr());
        try {
            // Last to stop, and held until then, because a lock that is garbage is released.
            running.start(() -> folder);
            String url = database == null ? startPostgres(folder, running) : ExternalDatabase.check(database);
            new Services(folder, ports, games, url, secret, adminKey).start(running);
        } catch (IOException | RuntimeException e) {
            running.abort();
            throw e;
        }
        announce(ports.url(), folder);
        new CountDownLatch(1).await();
        return 0;
    }

    private String startPostgres(DataFolder folder, ShutdownStack running) throws IOException {
        LocalPostgres server = running.start(folder::startPostgres);
        running.start(() -> new PostgresSupervisor(server, command.commandLine().getErr()));
        return server.url(DataFolder.DATABASE);
    }

    /** The services check again, and beside the demos. This spares the wait for them to start. */
    private void checkGames() {
        for (Path jar : games) {
            if (!Files.isRegularFile(jar)) {
                throw new Failure(Failure.USAGE, "There is no file " + jar + ": give --games the path of a jar.");
            }
        }
        if (!games.isEmpty()) {
            try {
                var unused = new InstalledGames(
                        new GameSettings(games.stream().map(Path::toFile).toList(), false));
            } catch (IllegalArgumentException e) {
                throw new Failure(String.valueOf(e.getMessage()).replaceAll("\\.$", "") + ".");
            }
        }
    }

    private void announce(String url, DataFolder folder) {
        PrintWriter out = command.commandLine().getOut();
        out.println("Meanwhile is ready at " + url);
        out.println("  Console    " + url + "/console/ (sign in with the admin key)");
        out.println("  API        " + url + "/openapi/");
        out.println("  Admin key  " + folder.whereIs(DataOption.ADMIN_KEY_VARIABLE, DataOption.ADMIN_KEY_FILE));
        out.println("  Data       " + data.folder());
        out.println("Ctrl-C stops it.");
    }
}
