package dev.meanwhile.internal.launcher.starter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "new",
        description = "Writes a Maven project with a small game, its test and a page that plays it.",
        footer = {"", "Examples: meanwhile new ../my-game", "          meanwhile new ../my-game --update"})
public final class NewCommand implements Callable<Integer> {
    private static final String ENGINE = "lib/meanwhile-engine.jar";
    private static final String NAME_MARK = "my-game";
    private static final List<String> FILES = List.of(
            "pom.xml",
            "README.md",
            "src/main/java/race/Race.java",
            "src/main/resources/META-INF/services/dev.meanwhile.engine.Game",
            "src/main/resources/static/race/index.html",
            "src/main/resources/static/race/race.css",
            "src/main/resources/static/race/race.js",
            "src/test/java/race/RaceTest.java");

    @Parameters(paramLabel = "DIR", description = "A folder that is empty or does not exist yet.")
    private Path folder = Path.of("");

    @Option(names = "--update", description = "Only replace the engine of an existing project with this release's.")
    private boolean update;

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public Integer call() throws IOException {
        PrintWriter out = command.commandLine().getOut();
        if (update) {
            if (!Files.isRegularFile(folder.resolve(ENGINE))) {
                throw new Failure(folder + " has no " + ENGINE + " to replace: leave out --update to start a project.");
            }
            EngineJar.write(folder.resolve(ENGINE));
            out.println("Replaced " + folder.resolve(ENGINE) + ". Build with: mvn clean package");
            return 0;
        }
        checkEmpty();
        String name = projectName();
        writeProject(name);
        out.println("Wrote a game in " + folder + ". Build it, run it, and open the page in two windows:");
        out.println("  mvn -f " + quoted(folder.resolve("pom.xml")) + " package");
        out.println("  ./meanwhile up --games " + quoted(folder.resolve("target/" + name + ".jar")));
        out.println("  http://127.0.0.1:8080/race/");
        return 0;
    }

    /** A fresh clone of an empty repository counts as empty. */
    private void checkEmpty() throws IOException {
        if (Files.notExists(folder)) {
            return;
        }
        try (Stream<Path> entries = Files.list(folder)) {
            if (entries.anyMatch(entry -> !entry.getFileName().toString().startsWith("."))) {
                throw new Failure(folder + " is not empty: give a new folder, or --update to replace only its engine.");
            }
        }
    }

    /** The folder's name, as far as Maven allows it in an artifact's. */
    private String projectName() {
        Path last = folder.toAbsolutePath().normalize().getFileName();
        String name = (last == null ? "" : last.toString())
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9_]+", "-")
                .replaceAll("^-|-$", "");
        return name.isEmpty() ? NAME_MARK : name;
    }

    private void writeProject(String name) throws IOException {
        Files.createDirectories(folder.resolve("lib"));
        for (String path : FILES) {
            Path file = folder.resolve(path);
            Files.createDirectories(file.getParent());
            try (InputStream template = requireNonNull(NewCommand.class.getResourceAsStream("/starter/" + path))) {
                Files.writeString(file, new String(template.readAllBytes(), UTF_8).replace(NAME_MARK, name));
            }
        }
        if (Files.notExists(folder.resolve(".gitignore"))) {
            Files.writeString(folder.resolve(".gitignore"), "target/\ndata/\n");
        }
        EngineJar.write(folder.resolve(ENGINE));
    }

    private static String quoted(Path path) {
        String text = path.toString();
        return text.matches("[\\w./\\\\:-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
    }
}
