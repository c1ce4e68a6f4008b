package dev.meanwhile.games.town;

import static dev.meanwhile.games.town.Samples.DAY;
import static dev.meanwhile.games.town.Samples.YEAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.SplittableRandom;
import java.util.function.LongConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LawsTest {
    private static final String NO_RULES = "{\"stocks\": {}, \"buildings\": {}}";
    private static final long CENTURY = 100 * YEAR;

    private final Laws laws = Laws.of(TestTown.setup(NO_RULES));
    private final TownSimulation simulation = new TownSimulation();

    @Test
    void anySplitOfAnAbsenceEqualsTheWhole() {
        laws.runs(60).checkCatchUp((room, dice) -> play(room, dice, room::tick, 30 * DAY));
    }

    @Test
    void aTownThatIsStoredAfterEveryInputEqualsOneThatStaysLoaded() {
        laws.runs(8).checkRoundTrip((room, dice) -> play(room, dice, room::tick, DAY));
    }

    @Test
    void theSameInputsGiveTheSameTown() {
        laws.runs(8).checkDeterminism((room, dice) -> play(room, dice, room::tick, DAY));
    }

    @Property(tries = 20, seed = "1", shrinking = ShrinkingMode.OFF)
    void jumpingEqualsAPlainRunSecondBySecond(@ForAll long seed) {
        TestRoom jumped = TestTown.setup(NO_RULES).start();
        play(jumped, new SplittableRandom(seed), jumped::tick, 15_120);
        TestRoom stepped = TestTown.setup(NO_RULES).start();
        LongConsumer secondBySecond = seconds -> LongStream.range(0, seconds).forEach(second -> {
            stepped.tick(1);
            checkEconomy(stepped.state(Town.class));
        });
        play(stepped, new SplittableRandom(seed), secondBySecond, 15_120);

        assertThat(stepped.state(Town.class))
                .usingRecursiveComparison()
                .ignoringFields("rules")
                .isEqualTo(jumped.state(Town.class));
        assertThat(stepped.outcomes()).isEqualTo(jumped.outcomes());
    }

    @Property(tries = 300, seed = "2", shrinking = ShrinkingMode.OFF)
    void aCenturyTakesFewStepsAndHoldsNoBuildingBackThatHasItsInputs(@ForAll long seed) {
        var dice = new SplittableRandom(seed);
        TestTown town = TestTown.under(RandomTowns.rules(dice));
        town.owner().drop();
        for (int command = 0; command < 60; command++) {
            RandomTowns.act(town.owner(), dice);
        }
        assertThat(stepsThroughACentury(town)).isLessThan(200);
    }

    @Property(tries = 100, seed = "3", shrinking = ShrinkingMode.OFF)
    void theShippedEconomyNeverSwings(@ForAll long seed) {
        var dice = new SplittableRandom(seed);
        TestTown town = TestTown.under(Samples.SHIPPED);
        Town state = town.state();
        // Placed directly, so as to reach mixes that no player could staff or pay for.
        state.rules.catalog().buildings().forEach((name, type) -> {
            for (int count = dice.nextInt(1 + dice.nextInt(12)); count > 0; count--) {
                place(state, new Tile(0, 0), name, dice.nextInt(1, type.levels().size() + 1));
            }
        });
        state.economy.stocks().forEach(stock -> stock.fill(dice.nextInt(2000)));
        state.reorganise();

        stepsThroughACentury(town);
        assertThat(state.economy.swings()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(longs = {Place.MAX_PER_HOUR, -Place.MAX_PER_HOUR})
    void theLargestRulesNeitherOverflowNorGoNegativeInACentury(long perHour) {
        TestTown town = TestTown.under(
                """
                {"stocks": {"a": {"start": MAX, "cap": MAX}, "b": {"start": 1, "cap": MAX}},
                 "buildings": {"x": {"perHour": {"a": %d, "b": %d}, "storage": {"a": MAX, "b": MAX},
                                     "upgrades": [{}, {}, {}, {}, {}, {}, {}, {}, {}]}},
                 "goals": {"all": {"have": "b", "count": MAX, "gems": 1}}}""".formatted(perHour, Place.MAX_PER_HOUR).replace("MAX", Long.toString(Place.MAX_AMOUNT)));
        Town state = town.state();
        for (Tile tile : new Tile(0, 0).square(Terrain.MAX_SIDE)) {
            place(state, tile, "x", 10);
        }
        state.reorganise();

        stepsThroughACentury(town);
        long bothTogether = perHour > 0 ? 2 * Place.MAX_AMOUNT : Place.MAX_AMOUNT + 1;
        assertThat(town.stock("a") + town.stock("b")).isBetween(bothTogether - 1, bothTogether);
        assertThat(town.stock("b")).isGreaterThan(Place.MAX_AMOUNT / 100 * 98);
    }

    private static void play(TestRoom room, RandomGenerator dice, LongConsumer pass, long longestAbsence) {
        room.serve(TownGame.RULES_PATH, RandomTowns.rules(dice));
        TestPlayer owner = room.join("ann");
        owner.drop();
        for (int visit = 0; visit < 4; visit++) {
            for (int command = 0; command < 25; command++) {
                RandomTowns.act(owner, dice);
            }
            pass.accept(dice.nextLong(1, dice.nextBoolean() ? 2000 : longestAbsence));
            switch (dice.nextInt(3)) {
                case 0 -> room.serve(TownGame.RULES_PATH, RandomTowns.rules(dice));
                case 1 -> room.away();
                default -> owner.grant("gems", 20);
            }
        }
        pass.accept(longestAbsence);
        owner.resume();
    }

    private int stepsThroughACentury(TestTown town) {
        town.owner().drop();
        int steps = 0;
        for (Town state = town.state(); state.age < CENTURY && steps < 1000; steps++) {
            town.pass(Math.min(CENTURY - state.age, Math.max(1, simulation.quietSeconds(state))));
            checkEconomy(state);
        }
        assertThat(town.state().age).isEqualTo(CENTURY);
        return steps;
    }

    private static void checkEconomy(Town town) {
        for (Stock stock : town.economy.stocks()) {
            if (stock.parts < 0 || stock.whole() > Place.MAX_AMOUNT) {
                throw new AssertionError(stock.name + " is " + stock.whole() + " at age " + town.age);
            }
        }
        int[] working = Census.of(town).working();
        for (Rulebook.Row row : town.rules.rows()) {
            if (town.economy.paceOf(row) < Plan.FULL_PACE
                    && !town.economy.swings()
                    && hasAllInputs(town, row, working)) {
                throw new AssertionError(row.type().title() + " is held back for nothing at age " + town.age);
            }
        }
    }

    /** A stock is at hand if it could feed all its users for one second. */
    private static boolean hasAllInputs(Town town, Rulebook.Row row, int[] working) {
        for (int stock = 0; stock < row.perHour().length; stock++) {
            long demand = 0;
            for (Rulebook.Row user : town.rules.rows()) {
                demand += Math.max(0, -user.perHour()[stock]) * working[user.index()] * Plan.FULL_PACE;
            }
            if (row.perHour()[stock] < 0 && town.economy.stocks().get(stock).parts < demand) {
                return false;
            }
        }
        return true;
    }

    private static void place(Town town, Tile tile, String type, int levels) {
        Building building = town.buildings.add(tile, type, 1);
        building.connect(true);
        for (int level = 0; level < levels; level++) {
            building.finish();
        }
    }
}
