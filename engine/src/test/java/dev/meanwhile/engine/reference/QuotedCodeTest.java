package dev.meanwhile.engine.reference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Repairer;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.turns.SecretTurns;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The docs' Java is code that compiles, and it leaves out no hook. */
class QuotedCodeTest {
    private static final Path CHECKOUT = Path.of(System.getProperty("checkout", ".."));
    private static final Path TESTS = Path.of("src/test/java/dev/meanwhile/engine");
    private static final Pattern JAVA = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
    private static final String REFERENCE = "docs/reference/engine.md";
    private static final String TURNS = "docs/guides/turns.md";

    @ParameterizedTest
    @ValueSource(strings = {REFERENCE, TURNS, "docs/guides/rooms.md", "README.md"})
    void everyBlockIsPartOfAnExample(String page) throws IOException {
        var compiled = new StringBuilder(Files.readString(TESTS.resolve("turns/Offers.java")));
        try (Stream<Path> examples = Files.list(TESTS.resolve("reference"))) {
            for (Path example : examples.toList()) {
                compiled.append(Files.readString(example));
            }
        }
        String code = withoutLayout(compiled.toString());

        assertThat(blocksOf(page))
                .isNotEmpty()
                .allMatch(block -> code.contains(withoutLayout(block)), "is in " + TESTS);
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                Game.class,
                RoomType.class,
                CityType.class,
                Repairer.class,
                Rules.class,
                Simulation.class,
                Step.class,
                LocalServer.class
            })
    void everyMethodHasAnExample(Class<?> type) throws IOException {
        assertThat(String.join("", blocksOf(REFERENCE))).contains(callsOf(type, Modifier.PUBLIC));
    }

    @Test
    void everyHookOfSecretTurnsHasAnExample() throws IOException {
        assertThat(String.join("", blocksOf(TURNS))).contains(callsOf(SecretTurns.class, Modifier.PROTECTED));
    }

    private static List<String> callsOf(Class<?> type, int access) {
        return Stream.of(type.getDeclaredMethods())
                .filter(method -> (method.getModifiers() & access) != 0)
                .map(method -> method.getName() + "(")
                .toList();
    }

    private static List<String> blocksOf(String page) throws IOException {
        return JAVA.matcher(Files.readString(CHECKOUT.resolve(page)))
                .results()
                .map(block -> block.group(1))
                .toList();
    }

    private static String withoutLayout(String code) {
        return code.replaceAll("//.*|@Override|\\s", "");
    }
}
