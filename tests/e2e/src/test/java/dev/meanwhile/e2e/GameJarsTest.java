package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.GameJars.room;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.meanwhile.engine.internal.Catalog;
import dev.meanwhile.engine.internal.local.StartupCheck;
import dev.meanwhile.internal.platform.games.GameSettings;
import dev.meanwhile.internal.platform.games.InstalledGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the platform accepts as a studio's jar, and what it says of the rest. */
class GameJarsTest {
    private static final String NO_GAME = "public class Mine implements Game {}";

    @TempDir
    Path folder;

    @Test
    void theExamplesLoadBesideTheDemosOrWithoutThem() throws IOException {
        Path examples = GameJars.examples(folder);
        assertThat(load(true, examples).catalog().cities()).containsKeys("town", "mine", "daily-reward");

        InstalledGames alone = load(false, examples);
        assertThat(alone.catalog().rooms()).containsOnlyKeys("high-card");
        assertThat(alone.catalog().repairers()).isEmpty();
        assertThat(alone.defaultAsset("town/rules.json")).isEmpty();
    }

    @Test
    void theDemosPassTheTrialThatAStudiosGamesMust() {
        Catalog demos = load(true).catalog();
        assertThat(demos.rooms()).isNotEmpty();
        Stream.concat(demos.rooms().values().stream(), demos.cities().values().stream())
                .forEach(type -> StartupCheck.run(type, Map.of()));
    }

    @Test
    void plainDataOfEveryKindIsAccepted() throws IOException {
        Path jar = jar(room("mine", """
                enum Suit { RED }
                sealed interface Piece {}
                record King() implements Piece {}
                record Pawn(int x, List<Piece> taken) implements Piece {}
                static class Box<T> { T content; Box<T> next; }
                Map<Suit, Set<UUID>> a; Deque<Piece> b; Box<String> c; long[][] d; Optional<String> e = Optional.empty();
                java.time.Instant f; java.math.BigDecimal g; TreeMap<Integer, Pawn> h; EnumSet<Suit> i; Player j;
                transient Random k; static Object l; tools.jackson.databind.JsonNode m = null; byte[] n; Options o;
                """, "Refusal.unless(player.name().equals(\"Ann\"), \"members_only\", \"No.\");"));
        assertThatNoException().isThrownBy(() -> load(true, jar));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            List<Object> log = new ArrayList<>(); | | State.log holds the type Object
            interface Unit {} Map<String, List<Unit>> units; | | State.units holds the type Unit
            record Tile(int x, int y) {} Map<Tile, String> map; | | State.map is a map with keys of type Tile
            record Id(String text) {} Map<Id, String> names; | | State.names is a map with keys of type Id
            Random dice; | | State.dice holds the type Random
            record Job(Runnable then) {} Job[] jobs; | | Job.then holds the type Runnable
            static class Cat { int age; Cat(int a, int b) {} } Set<Cat> cats; | | Cat, which cannot be constructed
            State self; | state.self = state; | storing it and reading it back fails
            static class A {} static class B extends A { int x; } A a; | state.a = new State.B(); | "x"
            ; | state.forgotten = 7; | view.sum was 7 and comes back as 0
            """)
    void aStateThatDoesNotSurviveJson(String members, String onJoin, String cause) throws IOException {
        Path jar = jar(room("mine", members, requireNonNullElse(onJoin, "")));
        refuses(List.of(jar), "The state of mine does not survive JSON", cause);
    }

    @Test
    void rulesThatThrowAtOnce() throws IOException {
        refuses(List.of(jar(room("mine", "", "state.shown /= state.forgotten;"))), "rules of mine", "by zero");
    }

    @Test
    void aJarWithNoGame() throws IOException {
        refuses(List.of(Files.writeString(folder.resolve("notes.jar"), "text")), "notes.jar is not a jar");
        refuses(List.of(jar(NO_GAME)), "holds no game", "no room type");
        refuses(List.of(jar(NO_GAME, GameJars.DECLARATION, "# none yet\n")), "holds no game", GameJars.DECLARATION);
        refuses(List.of(jar(NO_GAME, GameJars.DECLARATION, "Mien")), "Mien, which is not in the jar");
        refuses(List.of(jar("public class Mine {}")), "Mine does not implement Game");
        refuses(List.of(jar("class Mine implements Game {}")), "Mine must be a public class");
    }

    @Test
    void aClassThatFailsToLoad() throws IOException {
        String source = "public class Mine implements Game { static Object type = RoomType.of(\"a b\", null); }";
        refuses(List.of(jar(source)), ".jar cannot be loaded", "\"a b\" is not a valid game name");
    }

    @Test
    void aDeclarationSavedByNotepadIsRead() throws IOException {
        Path jar = jar(room("mine", "", ""), GameJars.DECLARATION, "\uFEFFMine # the game\r\n\r\n");
        assertThat(load(false, jar).catalog().rooms()).containsOnlyKeys("mine");
    }

    @Test
    void aClashNamesBothSides() throws IOException {
        Path pong = jar(room("pong", "", ""));
        refuses(List.of(pong), "room type \"pong\"", pong.toString(), "MEANWHILE_DEMOS=false");
        assertThat(load(false, pong).catalog().rooms()).containsOnlyKeys("pong");

        Path one = jar(room("mine", "", ""), "assets/shop.json", "{\"offers\": []}");
        Path twin = jar(room("mine", "", ""));
        Path other = jar(room("other", "", ""), "assets/shop.json", "{\"offers\": []}");
        refuses(List.of(one, twin), "room type \"mine\"", one.toString(), twin.toString());
        refuses(List.of(one, other), "shop.json", one.toString(), other.toString());
        assertThat(load(false, twin, other).catalog().rooms()).containsOnlyKeys("mine", "other");
    }

    @Test
    void upSaysTheSentenceAndNothingElse() throws IOException {
        Map<Path, String> faults = Map.of(
                jar(NO_GAME), "holds no game",
                jar(room("mine", "Random dice;", "")), "State.dice",
                jar(room("pong", "", "")), "and by the demos");
        faults.forEach((jar, cause) -> {
            try (var platform = new Platform()) {
                Platform.Exit exit = platform.run("up", "--port=" + platform.port(), "--games", jar.toString());
                assertThat(exit.out() + exit.err())
                        .hasLineCount(1)
                        .contains(cause)
                        .doesNotContain("Exception");
                assertThat(exit.code()).isOne();
                assertThat(platform.postgres()).isEmpty();
            }
        });
    }

    private Path jar(String source, String... files) throws IOException {
        return GameJars.of(folder.resolve(UUID.randomUUID() + ".jar"), source, files);
    }

    private static InstalledGames load(boolean demos, Path... jars) {
        return new InstalledGames(
                new GameSettings(Stream.of(jars).map(Path::toFile).toList(), demos));
    }

    private static void refuses(List<Path> jars, String... parts) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> load(true, jars.toArray(Path[]::new)))
                .withMessageContainingAll(parts);
    }
}
