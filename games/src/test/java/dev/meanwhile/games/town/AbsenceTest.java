package dev.meanwhile.games.town;

import static dev.meanwhile.games.town.Samples.DAY;
import static dev.meanwhile.games.town.Samples.HOUR;
import static dev.meanwhile.games.town.Samples.YEAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AbsenceTest {
    private static final String RULES = """
            {"stocks": {"coins": {"start": 12, "cap": 100000}, "flour": {"start": 200, "cap": 300},
                        "bread": {"cap": 100000}, "wheat": {"cap": 100000}},
             "buildings": {
               "house": {"perHour": {"coins": 7}},
               "farm": {"perHour": {"coins": -6, "wheat": 120}},
               "bakery": {"perHour": {"flour": -100, "bread": 50}},
               "oven": {"perHour": {"flour": -100, "bread": 10}},
               "mill": {"buildSeconds": 18000, "perHour": {"flour": 150}},
               "hall": {"cost": {"coins": 19}, "buildSeconds": 60}},
             "goals": {"loaves": {"have": "bread", "count": 75, "gems": 5}}}""";

    private final TestTown town = TestTown.under(RULES);

    @Test
    void sevenCoinsAnHourLookedAtEverySecondForAYear() {
        String rules = """
                {"stocks": {"coins": {"cap": 100000}}, "buildings": {"house": {"perHour": {"coins": 7}}}}""";
        Town watched = TestTown.under(rules).build("house", 0, 0).state();
        var simulation = new TownSimulation();
        // The engine is left out, as it would take a minute. With no goal to award, settling needs no step.
        for (long second = 0; second < YEAR; second++) {
            simulation.drift(watched, 1);
            simulation.settle(watched, null);
        }
        TestTown left = TestTown.under(rules).build("house", 0, 0).pass(YEAR);
        assertThat(left.stock("coins")).isEqualTo(7 * 24 * 365);
        assertThat(watched).usingRecursiveComparison().ignoringFields("rules").isEqualTo(left.state());
    }

    @Test
    void breadStopsWhenTheFlourRunsOut() {
        town.build("bakery", 0, 0).pass(8 * HOUR);
        assertThat(town.stock("bread")).isEqualTo(100);
        assertThat(town.stock("flour")).isZero();
        assertThat(town.at("/slowed/bakery")).hasToString("{\"percent\":0.0,\"lacks\":[\"flour\"]}");
    }

    @Test
    void aFarmWithoutUpkeepStopsOrSlowsToWhatComesIn() {
        town.build("farm", 0, 0).build("farm", 1, 0).pass(DAY);
        assertThat(town.stock("coins")).isZero();
        assertThat(town.stock("wheat")).isEqualTo(240);
        town.build("house", 2, 0).pass(100 * HOUR);
        assertThat(town.at("/slowed/farm/percent").doubleValue()).isEqualTo(58.3);
        assertThat(town.stock("wheat")).isEqualTo(240 + 24 * 583);
    }

    @Test
    void aShortageEndsWhileNobodyIsThere() {
        town.build("bakery", 0, 0).build("mill", 1, 0).pass(8 * HOUR);
        assertThat(town.stock("bread")).isEqualTo((2 + 3) * 50);
        assertThat(town.at("/slowed")).isEmpty();
    }

    @Test
    void typesThatComeEarlierAreServedFirst() {
        town.build("oven", 0, 0).build("bakery", 1, 0).build("mill", 2, 0).pass(DAY);
        assertThat(town.at("/slowed")).hasToString("{\"oven\":{\"percent\":50.0,\"lacks\":[\"flour\"]}}");
    }

    @Test
    void theHourPassesBeforeTheBuildingStarts() {
        town.build("house", 0, 0).pass(HOUR - 1).refuses(new Command.Build("hall", 1, 0), "not_enough_stock");
        assertThat(town.pass(1).build("hall", 1, 0).number("/buildings/1,0/doneAt"))
                .isEqualTo(HOUR + 60);
    }

    @Test
    void aBuildingProducesFromTheSecondThatItIsFinished() {
        assertThat(town.build("mill", 0, 0).pass(18_000 + 23).stock("flour")).isEqualTo(200);
        assertThat(town.pass(1).stock("flour")).isEqualTo(201);
    }

    @Test
    void aFullStoreThatIsDrawnOnEndsAsIfWatched() {
        TestTown watched = TestTown.under(RULES).build("mill", 0, 0).pass(DAY).build("bakery", 1, 0);
        for (int minute = 0; minute < 600; minute++) {
            watched.pass(60);
        }
        town.build("mill", 0, 0).pass(DAY).build("bakery", 1, 0).pass(10 * HOUR);
        assertThat(town.stock("flour")).isEqualTo(300);
        assertThat(town.stock("bread")).isEqualTo(500);
        assertThat(town.room().away()).isEqualTo(watched.room().away());
    }

    @Test
    void aGoalReachedInAnAbsenceIsAwardedOnce() {
        town.build("bakery", 0, 0).pass(DAY).room().reload();
        town.rebalance(Samples.MINIMAL).pass(DAY).rebalance(RULES).pass(DAY);
        assertThat(town.room().outcomes())
                .containsExactly(new TestRoom.Outcome("award", "ann", "goal.loaves", Map.of("gems", 5L)));
    }

    @Test
    void aGoalCountsEvenIfTheStockHasFallenAgainByMorning() {
        TestTown peak = TestTown.under("""
                {"stocks": {"fish": {"cap": 1000}},
                 "buildings": {"boat": {"perHour": {"fish": 10}}, "inn": {"buildSeconds": 3600, "perHour": {"fish": -99}}},
                 "goals": {"ten": {"have": "fish", "count": 10, "gems": 1}, "more": {"have": "fish", "count": 11, "gems": 9}}}""");
        assertThat(peak.build("boat", 0, 0).build("inn", 1, 0).pass(DAY).stock("fish"))
                .isZero();
        assertThat(peak.owner().balance("gems")).isEqualTo(1);
    }

    @Test
    void reloadingEvery900MillisecondsLosesNoTime() {
        town.build("bakery", 0, 0);
        for (int load = 0; load < 400; load++) {
            town.room().pass(Duration.ofMillis(900));
            town.room().reload();
        }
        assertThat(town.number("/age")).isEqualTo(360);
        assertThat(town.stock("bread")).isEqualTo(5);
    }

    @Test
    void aClockThatGoesBackChangesNothing() {
        JsonNode before = town.build("house", 0, 0).pass(HOUR).room().view();
        assertThat(town.pass(-60).room().view()).isEqualTo(before);
    }

    @Test
    void ratesThatDoubleOnDaySixCountForOneDay() {
        town.build("house", 0, 0).pass(6 * DAY).rebalance(RULES.replace("\"coins\": 7", "\"coins\": 14"));
        assertThat(town.pass(DAY).stock("coins")).isEqualTo(12 + 7 * 24 * 6 + 14 * 24);
    }

    @Test
    void whatNewRulesLackIsKeptIdleAndReturnsWithARollback() {
        town.build("bakery", 0, 0)
                .pass(HOUR)
                .rebalance(Samples.MINIMAL)
                .pass(DAY)
                .room()
                .reload();
        assertThat(town.text("/buildings/0,0/status")).isEqualTo("retired");
        assertThat(town.at("/stocks")).hasToString("{\"coins\":12,\"wheat\":0,\"flour\":100,\"bread\":50}");
        town.refuses(new Command.Build("farm", 0, 0), "tile_taken");
        assertThat(town.rebalance(RULES).pass(HOUR).stock("bread")).isEqualTo(100);
    }

    @Test
    void theReportTellsWhatTimeDid() {
        town.build("bakery", 0, 0)
                .build("mill", 1, 0)
                .build("house", 2, 0)
                .room()
                .away();
        town.pass(HOUR).build("hall", 3, 0).pass(11 * HOUR);
        assertThat(town.room().away()).isEqualTo(JsonMapper.shared().readTree("""
                {"seconds": 43200, "gains": {"coins": 84, "flour": 100, "bread": 450}, "finished": {"hall": 1, "mill": 1},
                 "ripened": {}, "ranShort": {"flour": 10800}, "full": {"flour": 3600}, "goals": ["loaves"]}"""));
        assertThat(town.room().away().values())
                .filteredOn(JsonNode::isContainer)
                .allMatch(JsonNode::isEmpty);
    }

    @Test
    void theReportTellsWhatRipened() {
        TestTown farm = TestTown.under(Samples.SHIPPED).build("field", 3, 3).pass(3);
        farm.send(new Command.Plant("carrots", 3, 3), new Command.PlantTree(4, 4))
                .pass(60);
        assertThat(farm.room().away().get("ripened")).hasToString("{\"carrots\":1}");
        assertThat(farm.pass(HOUR).room().away().get("ripened")).hasToString("{\"tree\":1}");
    }

    @Test
    void aStoredTownIsTheSameUnderRulesInAnotherOrder() {
        String first = """
                {"stocks": {"a": {"cap": 99}, "b": {"cap": 99}},
                 "buildings": {"x": {"perHour": {"a": 1}}, "y": {"perHour": {"b": 5}}}}""";
        String second = """
                {"stocks": {"new": {"start": 7, "cap": 9}, "b": {"cap": 99}, "a": {"cap": 99}},
                 "buildings": {"z": {}, "y": {"perHour": {"b": 5}}, "x": {"perHour": {"a": 1}}}}""";
        TestTown shuffled =
                TestTown.under(first).build("x", 0, 0).build("y", 1, 0).build("y", 2, 0);
        shuffled.pass(HOUR).room().reload();
        shuffled.rebalance(second).room().reload();
        assertThat(shuffled.pass(HOUR).at("/stocks")).hasToString("{\"new\":7,\"b\":20,\"a\":2}");
    }
}
