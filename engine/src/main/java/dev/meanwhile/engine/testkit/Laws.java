package dev.meanwhile.engine.testkit;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.protocol.MergePatch;
import dev.meanwhile.engine.internal.world.Storage;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Checks what the platform relies on, by playing a script twice and comparing. Each check runs it from many seeds, and
 * a failure is an {@link AssertionError} that names its seed.
 *
 * <pre>{@code
 * Laws.of(TestRoom.of(Mine.TYPE)).checkCatchUp((city, dice) -> {
 *     city.join("ann").attempt(new Mine.Hire());
 *     city.pass(Duration.ofSeconds(dice.nextInt(100_000)));
 * });
 * }</pre>
 */
public final class Laws {
    /** Plays a game, and takes every choice from the dice. */
    public interface Script {
        void play(TestRoom room, RandomGenerator dice);
    }

    /** Plays a game in which only the choices that are to stay hidden come from the secret dice. */
    public interface SecretScript {
        void play(TestRoom room, RandomGenerator dice, RandomGenerator secret);
    }

    private static final int USUAL_RUNS = 20;
    private static final int SECOND_BY_SECOND = 100;

    private final TestRoom.Setup setup;
    private final long firstSeed;
    private final int runs;

    private Laws(TestRoom.Setup setup, long firstSeed, int runs) {
        this.setup = setup;
        this.firstSeed = firstSeed;
        this.runs = runs;
    }

    public static Laws of(TestRoom.Setup setup) {
        return new Laws(setup, 1, USUAL_RUNS);
    }

    public Laws runs(int count) {
        return new Laws(setup, firstSeed, count);
    }

    /** Runs only this seed, to look into a failure. */
    public Laws seed(long seed) {
        return new Laws(setup, seed, 1);
    }

    /** Cutting each stretch of time at random seconds changes neither the state nor the outcomes. */
    public void checkCatchUp(Script script) {
        forEachSeed("cutting an absence", seed -> {
            var cuts = new SplittableRandom(~seed);
            TestRoom whole = play(script, seed, room -> {});
            TestRoom cut = play(script, seed, room -> room.nextCut = left -> cutOf(left, cuts));
            compareEnds(whole, cut);
        });
    }

    /** The same seed and inputs give the same frames and state, and a replay ends on the same view. */
    public void checkDeterminism(Script script) {
        forEachSeed("playing again", seed -> {
            TestRoom first = play(script, seed, room -> {});
            TestRoom second = play(script, seed, room -> {});
            compareEnds(first, second);
            first.players.keySet().forEach(id -> compareFrames(first, second, id));
            if (setup.type.recorded()) {
                compare("the replay's view", first.view(), first.replay().view());
            }
        });
    }

    /** Storing the state and reading it back after every input changes nothing. */
    public void checkRoundTrip(Script script) {
        forEachSeed("storing and reading back", seed -> {
            TestRoom kept = play(script, seed, room -> {});
            TestRoom reloaded = play(script, seed, room -> room.reloading = true);
            compareEnds(kept, reloaded);
            kept.players.keySet().forEach(id -> compareFrames(kept, reloaded, id));
        });
    }

    /** No byte that these players or spectators are sent depends on the secret dice. */
    public void checkSecrecy(SecretScript script, String... outsiders) {
        forEachSeed("another secret", seed -> {
            TestRoom one = play((room, dice) -> script.play(room, dice, new SplittableRandom(~seed)), seed, room -> {});
            TestRoom other =
                    play((room, dice) -> script.play(room, dice, new SplittableRandom(-seed)), seed, room -> {});
            for (String id : outsiders) {
                compareFrames(one, other, id);
            }
        });
    }

    /** No byte that these players or spectators are sent depends on the rules' own chance, such as a deal. */
    public void checkHiddenChance(Script script, String... outsiders) {
        forEachSeed("another draw", seed -> {
            TestRoom one = play(script, seed, room -> {});
            TestRoom other = setup.start(~seed);
            script.play(other, new SplittableRandom(seed));
            for (String id : outsiders) {
                compareFrames(one, other, id);
            }
        });
    }

    private TestRoom play(Script script, long seed, Consumer<TestRoom> disturb) {
        TestRoom room = setup.start(seed);
        disturb.accept(room);
        script.play(room, new SplittableRandom(seed));
        return room;
    }

    private void forEachSeed(String what, LongConsumer check) {
        for (long seed = firstSeed; seed < firstSeed + runs; seed++) {
            try {
                check.accept(seed);
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("With seed " + seed + ", after " + what + ": " + e.getMessage(), e);
            }
        }
    }

    /** Mostly long cuts, and many of a second or two, since rounding shows in those. */
    private static long cutOf(long left, RandomGenerator cuts) {
        boolean brief = left <= SECOND_BY_SECOND || cuts.nextInt(4) > 0;
        return 1 + cuts.nextLong(brief ? Math.min(left, 2) : left);
    }

    private static void compareEnds(TestRoom one, TestRoom other) {
        compare("the state", stateOf(one), stateOf(other));
        compare("the view", one.view(), other.view());
        compare("the outcomes", Json.STATE.valueToTree(one.outcomes()), Json.STATE.valueToTree(other.outcomes()));
    }

    private static void compareFrames(TestRoom one, TestRoom other, String id) {
        List<String> these =
                requireNonNull(one.players.get(id), id + " never connected").frames();
        List<String> those =
                requireNonNull(other.players.get(id), id + " never connected").frames();
        for (int i = 0; i < Math.max(these.size(), those.size()); i++) {
            String expected = i < these.size() ? these.get(i) : "nothing";
            String actual = i < those.size() ? those.get(i) : "nothing";
            if (!expected.equals(actual)) {
                throw new AssertionError("frame " + i + " of " + id + " was " + expected + " and is " + actual);
            }
        }
    }

    private static JsonNode stateOf(TestRoom room) {
        return Json.STATE.readTree(Storage.save(room.host.world())).get("state");
    }

    static void compare(String what, JsonNode expected, JsonNode actual) {
        if (expected.equals(actual)) {
            return;
        }
        if (expected instanceof ObjectNode was && actual instanceof ObjectNode is) {
            throw new AssertionError(
                    what + " had " + MergePatch.between(is, was) + " and has " + MergePatch.between(was, is));
        }
        throw new AssertionError(what + " was " + expected + " and is " + actual);
    }
}
