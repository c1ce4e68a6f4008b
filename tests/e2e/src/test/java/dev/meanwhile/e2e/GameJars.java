package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.meanwhile.engine.Game;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.springframework.util.FileSystemUtils;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/** Compiles a studio's jar in this process, which is far quicker than Maven. */
public final class GameJars {
    static final String DECLARATION = "META-INF/services/dev.meanwhile.engine.Game";

    private static final String IMPORTS =
            "import dev.meanwhile.engine.*; import java.util.*; import java.util.function.*;\n";

    private GameJars() {}

    /** The games in {@code examples}. */
    public static Path examples(Path folder) throws IOException {
        Path sources = Platform.CHECKOUT.resolve("examples/src/main");
        Path classes = Files.createTempDirectory(folder, "classes");
        FileSystemUtils.copyRecursively(sources.resolve("resources"), classes);
        compile(sources, classes);
        return pack(classes, folder.resolve("examples.jar"));
    }

    /** The source is of the class {@code Mine}. The other files come in pairs of a path and its text. */
    public static Path of(Path jar, String source, String... files) throws IOException {
        Path classes = Files.createTempDirectory(jar.getParent(), "classes");
        write(classes.resolve("Mine.java"), IMPORTS + source);
        write(classes.resolve(DECLARATION), "Mine");
        compile(classes, classes);
        for (int i = 0; i < files.length; i += 2) {
            write(classes.resolve(files[i]), files[i + 1]);
        }
        return pack(classes, jar);
    }

    /** A room type whose state has these members, and whose rules do this when a player joins. */
    static String room(String name, String members, String onJoin) {
        return """
                public class Mine implements Game, Rules<Mine.State, Mine.Command, Object> {
                    static class State { int shown; transient int forgotten; %s }
                    sealed interface Command {}
                    record Go() implements Command {}
                    public List<RoomType> rooms() { return List.of(RoomType.of("%s", this)); }
                    public State start(Step step) { return new State(); }
                    public void join(State state, Player player, Step step) { %s }
                    public void apply(State state, Player player, Command command, Step step) {}
                    public Object view(State state) { return Map.of("sum", state.shown + state.forgotten); }
                }
                """.formatted(members, name, onJoin);
    }

    private static void compile(Path sources, Path classes) throws IOException {
        var arguments = new ArrayList<>(List.of("-proc:none", "-d", classes.toString(), "-cp", engineClassPath()));
        try (Stream<Path> files = Files.walk(sources)) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
    }

    private static String engineClassPath() {
        return Stream.of(Game.class, JsonNode.class, JsonParser.class, JsonValue.class, Nullable.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(url -> Path.of(URI.create(url.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }

    private static Path pack(Path classes, Path jar) {
        var tool = java.util.spi.ToolProvider.findFirst("jar").orElseThrow();
        assertThat(tool.run(System.out, System.err, "cf", jar.toString(), "-C", classes.toString(), "."))
                .isZero();
        return jar;
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
