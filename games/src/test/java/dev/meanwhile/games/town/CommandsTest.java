package dev.meanwhile.games.town;

import static dev.meanwhile.games.town.Samples.HOUR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.games.town.Command.Build;
import dev.meanwhile.games.town.Command.BuyLand;
import dev.meanwhile.games.town.Command.Demolish;
import dev.meanwhile.games.town.Command.Fell;
import dev.meanwhile.games.town.Command.Harvest;
import dev.meanwhile.games.town.Command.Hurry;
import dev.meanwhile.games.town.Command.Pause;
import dev.meanwhile.games.town.Command.Plant;
import dev.meanwhile.games.town.Command.PlantTree;
import dev.meanwhile.games.town.Command.Resume;
import dev.meanwhile.games.town.Command.Road;
import dev.meanwhile.games.town.Command.Upgrade;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    private static final String RULES = """
            {"stocks": {"coins": {"start": 1000, "cap": 2000}, "wood": {"cap": 30}},
             "buildings": {
               "house": {"cost": {"coins": 100}, "buildSeconds": 1000, "residents": 2, "perHour": {"coins": 10},
                         "upgrades": [{"cost": {"coins": 200}, "buildSeconds": 3600}]},
               "camp": {"needsRoad": true, "perHour": {"wood": 10}},
               "dock": {"beside": "water", "limit": 1},
               "barn": {"size": 2, "storage": {"wood": 100}},
               "shop": {"workers": 2},
               "bank": {"population": 4},
               "tower": {"cost": {"coins": 1, "wood": 1}},
               "field": {"field": true, "buildSeconds": 5, "upgrades": [{}]}},
             "crops": {"willow": {"cost": {"coins": 5}, "growSeconds": 60, "gives": {"wood": 8}}},
             "trees": {"growSeconds": 100, "gives": {"wood": 3}},
             "roadCost": {"coins": 2}, "secondsPerGem": 300,
             "land": {"start": [{"x": 0, "y": 0}], "prices": [{"coins": 100}, {"coins": 300}]},
             "map": ["=......T.T..............",
                     "........................",
                     "........................",
                     "~^......................"]}""";

    private final TestTown town = TestTown.under(RULES);

    @Test
    void theSmallestRulesGiveAnEmptyMapThatIsAllMine() {
        TestTown plain = TestTown.under(Samples.MINIMAL);
        assertThat(plain.at("/buildings")).isEmpty();
        plain.owner().send("{\"type\": \"build\", \"building\": \"farm\", \"x\": 31, \"y\": 31}");
        plain.build("farm", 0, 0).pass(10 + HOUR);
        assertThat(plain.number("/age")).isEqualTo(3610);
        assertThat(plain.at("/stocks")).hasToString("{\"coins\":388,\"wheat\":240}");
        assertThat(plain.at("/buildings").propertyNames()).containsExactly("31,31", "0,0");
    }

    @Test
    void aBuildingNeedsOpenGrassOfMyOwn() {
        town.build("barn", 2, 1).send(new Road(1, 0, null, null), new PlantTree(5, 0));
        Stream.of(new Tile(3, 2), new Tile(1, 0), new Tile(0, 0), new Tile(5, 0), new Tile(7, 0))
                .forEach(tile -> town.refuses(new Build("house", tile.x(), tile.y()), "tile_taken"));
        town.refuses(new Build("barn", 1, 1), "tile_taken");
        town.refuses(new Build("house", 0, 3), "bad_terrain");
        town.refuses(new Build("house", 1, 3), "bad_terrain");
        town.refuses(new Build("barn", 7, 1), "not_your_land");
        town.refuses(new Build("barn", 5, 3), "off_map");
        town.refuses(new Build("castle", 5, 2), "unknown_building");
    }

    @ParameterizedTest
    @ValueSource(ints = {Integer.MIN_VALUE, -1, 24, 64, 258, Integer.MAX_VALUE})
    void noCommandReachesOffTheMap(int x) {
        town.build("field", 2, 0);
        Stream.of(new Build("barn", x, 0), new Road(1, 0, x, 0), new BuyLand(x, 0), new PlantTree(x, 0), new Fell(x, 0))
                .forEach(command -> town.refuses(command, "off_map"));
        Stream.of(new Upgrade(x, 0), new Hurry(x, 0, null), new Pause(x, 0), new Demolish(x, 0), new Harvest(x, 0))
                .forEach(command -> town.refuses(command, "no_building"));
    }

    @Test
    void aBuildingHasItsConditions() {
        town.refuses(new Build("tower", 2, 2), "not_enough_stock");
        town.refuses(new Build("dock", 1, 2), "bad_terrain");
        town.build("dock", 0, 2).refuses(new Build("dock", 2, 3), "bad_terrain");
        town.send(new Demolish(0, 2)).rebalance(RULES.replace("\"limit\": 1", "\"limit\": 0"));
        town.refuses(new Build("dock", 0, 2), "limit_reached");
    }

    @Test
    void housesBringThePeopleThatWorkAndUnlock() {
        town.build("house", 2, 2).refuses(new Build("shop", 3, 2), "not_enough_workers");
        town.pass(1000).build("shop", 3, 2).refuses(new Build("shop", 4, 2), "not_enough_workers");
        town.refuses(new Demolish(2, 2), "workers_needed");
        town.refuses(new Build("bank", 4, 2), "locked");
        town.send(new Upgrade(2, 2)).pass(HOUR).build("bank", 4, 2);
        assertThat(town.number("/population")).isEqualTo(4);
        assertThat(town.number("/freeWorkers")).isEqualTo(2);
    }

    @Test
    void aBuildingWorksWhileItIsUpgraded() {
        town.build("house", 2, 2).refuses(new Upgrade(2, 2), "under_construction");
        town.pass(1000).send(new Upgrade(2, 2));
        assertThat(town.number("/buildings/2,2/doneAt")).isEqualTo(4600);
        assertThat(town.pass(2 * HOUR).stock("coins")).isEqualTo(700 + 10 + 20);
        town.refuses(new Upgrade(2, 2), "top_level");
        assertThat(town.send(new Demolish(2, 2)).stock("coins")).isEqualTo(730 + 150);
        assertThat(town.at("/buildings")).isEmpty();
    }

    @Test
    void aRoadMustLeadToTheHighway() {
        town.build("camp", 4, 1).send(new Road(4, 0, 2, 0));
        assertThat(town.text("/map/rows/0")).startsWith("=.+++.");
        assertThat(town.pass(HOUR).text("/buildings/4,1/status")).isEqualTo("noRoad");
        town.send(new Road(0, 0, 3, 0)).pass(HOUR);
        assertThat(town.text("/map/rows/0")).startsWith("=####.");
        assertThat(town.stock("coins")).isEqualTo(992);
        assertThat(town.send(new Demolish(2, 0)).pass(HOUR).stock("wood")).isEqualTo(10);
        town.refuses(new Road(1, 1, 2, 2), "not_straight");
        town.refuses(new Road(1, 1, 6, 1), "tile_taken");
    }

    @Test
    void aPausedBuildingMakesNothing() {
        town.build("camp", 1, 0).send(new Pause(1, 0)).pass(HOUR);
        assertThat(town.text("/buildings/1,0/status")).isEqualTo("paused");
        assertThat(town.send(new Resume(1, 0)).pass(HOUR).stock("wood")).isEqualTo(10);
    }

    @Test
    void storageRaisesTheCapAndLosingItTakesNothingAway() {
        assertThat(town.build("camp", 1, 0).pass(20 * HOUR).stock("wood")).isEqualTo(30);
        assertThat(town.build("barn", 2, 1).pass(20 * HOUR).stock("wood")).isEqualTo(130);
        assertThat(town.send(new Demolish(3, 2)).pass(HOUR).stock("wood")).isEqualTo(130);
        assertThat(town.number("/stores/wood/cap")).isEqualTo(30);
    }

    @Test
    void aFieldIsPlantedRipensAndIsHarvested() {
        town.build("field", 2, 2).refuses(new Plant("willow", 2, 2), "under_construction");
        town.build("camp", 3, 2).refuses(new Plant("willow", 3, 2), "not_a_field");
        town.pass(5).refuses(new Plant("rice", 2, 2), "unknown_crop");
        town.send(new Plant("willow", 2, 2)).refuses(new Plant("willow", 2, 2), "already_planted");
        assertThat(town.number("/buildings/2,2/ripeAt")).isEqualTo(65);
        town.pass(59).refuses(new Harvest(2, 2), "not_ripe");
        assertThat(town.pass(1).send(new Harvest(2, 2)).stock("wood")).isEqualTo(8);
        town.refuses(new Harvest(2, 2), "nothing_planted");

        town.send(new Upgrade(2, 2), new Plant("willow", 2, 2)).pass(60).send(new Harvest(2, 2));
        assertThat(town.stock("wood")).isEqualTo(24);
        town.send(new Plant("willow", 2, 2)).pass(60).send(new Harvest(2, 2));
        assertThat(town.stock("wood")).isEqualTo(30);
        town.send(new Plant("willow", 2, 2)).pass(60).refuses(new Harvest(2, 2), "store_full");
    }

    @Test
    void treesGrowAndAreFelled() {
        town.refuses(new Fell(9, 0), "not_your_land");
        town.send(new Fell(7, 0)).refuses(new Fell(7, 0), "no_tree");
        town.send(new PlantTree(7, 0)).pass(99).refuses(new Fell(7, 0), "not_ripe");
        assertThat(town.number("/trees/7,0/ripeAt")).isEqualTo(100);
        assertThat(town.pass(1).send(new Fell(7, 0)).stock("wood")).isEqualTo(6);
        assertThat(town.build("camp", 7, 0).at("/trees")).isEmpty();
    }

    @Test
    void landIsBoughtPlotByPlotAtARisingPrice() {
        assertThat(town.at("/map/plots")).hasToString("{\"0,0\":\"owned\",\"8,0\":\"forSale\"}");
        town.refuses(new BuyLand(16, 0), "not_for_sale");
        town.send(new BuyLand(10, 2)).refuses(new BuyLand(8, 0), "not_for_sale");
        assertThat(town.number("/map/plotPrice/coins")).isEqualTo(300);
        assertThat(town.send(new BuyLand(16, 0)).build("camp", 23, 3).stock("coins"))
                .isEqualTo(600);
        assertThat(town.at("/map/plotPrice").isMissingNode()).isTrue();
    }

    @Test
    void gemsFinishABuildingAndAreChargedOnce() {
        town.build("house", 2, 2).pass(100).refuses(new Hurry(2, 2, null), "insufficient_funds");
        town.owner().grant("gems", 10);
        town.refuses(new Hurry(2, 2, 2L), "price_changed");
        town.send(new Hurry(2, 2, 3L)).refuses(new Hurry(2, 2, null), "already_finished");
        assertThat(town.owner().balance("gems")).isEqualTo(7);
        assertThat(town.pass(HOUR).stock("coins")).isEqualTo(910);
    }

    @Test
    void aCoBuilderSpendsTheirOwnGemsAndTheOwnerEarnsTheGoals() {
        TestTown shared = TestTown.under(Samples.SHIPPED);
        TestPlayer friend = shared.room().join("bob");
        friend.grant("gems", 3);
        for (int x = 3; x < 6; x++) {
            friend.send(new Build("house", x, 4));
            friend.send(new Hurry(x, 4, null));
        }
        assertThat(friend.balance("gems")).isZero();
        assertThat(shared.owner().balance("gems")).isEqualTo(2);
        assertThat(friend.events()).hasToString("[{\"type\":\"goalReached\",\"goal\":\"firstHomes\",\"gems\":2}]");
    }

    @Test
    void aChangeIsASmallPatch() {
        TestTown shipped = TestTown.under(Samples.SHIPPED);
        shipped.build("house", 3, 4).send(new Road(6, 5, 9, 5), new Fell(0, 0)).pass(10);
        List<String> frames = shipped.owner().frames();
        assertThat(frames.subList(1, frames.size())).isNotEmpty().allMatch(frame -> frame.length() < 400);
        assertThat(shipped.owner().view()).isEqualTo(shipped.room().view());
    }
}
