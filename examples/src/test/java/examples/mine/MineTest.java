package examples.mine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class MineTest {
    private static final String RICHER =
            "{\"orePerMinerHour\": 90, \"storeSize\": 900, \"minerCost\": 100, \"trainingSeconds\": 1800}";

    private final TestRoom mine = TestRoom.of(Mine.TYPE).start();
    private final TestPlayer ann = mine.join("ann");

    @Test
    void aMinerDigsFromTheSecondThatTrainingEnds() {
        assertThat(ann.attempt(new Mine.Hire())).isEqualTo("not_enough_ore");
        mine.pass(Duration.ofHours(4));
        ann.send(new Mine.Hire());
        assertThat(ann.attempt(new Mine.Hire())).isEqualTo("still_training");

        mine.pass(Duration.ofMinutes(150));
        // 80 left over, 112.5 from the first miner and 90 from the second.
        assertThat(ore()).isEqualTo(282);
    }

    @Test
    void diggingStopsAtAFullStore() {
        mine.pass(Duration.ofDays(3650));
        assertThat(ore()).isEqualTo(2000);
        assertThat(mine.away().path("oreDug").asInt()).isEqualTo(2000);
        assertThat(mine.away().path("oreDug").asInt()).isZero();
    }

    @Test
    void aNewBalanceCountsOnlyFromItsRollout() {
        mine.pass(Duration.ofHours(2));
        mine.serve("mine/balance.json", RICHER);
        mine.pass(Duration.ofHours(1));
        assertThat(ore()).isEqualTo(2 * 45 + 90);
    }

    @Test
    void aGemEndsTheTraining() {
        mine.pass(Duration.ofDays(1));
        assertThat(ann.attempt(new Mine.Rush())).isEqualTo("nobody_training");
        ann.send(new Mine.Hire());
        assertThat(ann.attempt(new Mine.Rush())).isEqualTo("insufficient_funds");

        ann.grant("gems", 1);
        ann.send(new Mine.Rush());
        assertThat(ann.view().path("miners").asInt()).isEqualTo(2);
        assertThat(ann.balance("gems")).isZero();
    }

    @Test
    void aFullCrewEarnsGemsEvenDuringAnAbsence() {
        for (int hired = 0; hired < 4; hired++) {
            mine.pass(Duration.ofDays(1));
            ann.send(new Mine.Hire());
        }
        assertThat(ann.balance("gems")).isZero();
        mine.pass(Duration.ofDays(1));
        assertThat(ann.balance("gems")).isEqualTo(3);
    }

    @Test
    void theLawsHold() {
        Laws.Script script = (city, dice) -> {
            TestPlayer owner = city.join("ann");
            owner.grant("gems", 2);
            for (int visit = 0; visit < 12; visit++) {
                city.pass(Duration.ofSeconds(dice.nextInt(dice.nextBoolean() ? 2_000 : 50_000)));
                owner.attempt(dice.nextInt(3) == 0 ? new Mine.Rush() : new Mine.Hire());
                if (dice.nextInt(10) == 0) {
                    city.serve("mine/balance.json", RICHER);
                }
            }
        };
        Laws laws = Laws.of(TestRoom.of(Mine.TYPE));
        laws.checkCatchUp(script);
        laws.checkDeterminism(script);
        laws.checkRoundTrip(script);
    }

    private long ore() {
        return mine.view().path("ore").asLong();
    }
}
