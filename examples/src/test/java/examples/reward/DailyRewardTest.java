package examples.reward;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DailyRewardTest {
    private static final DailyReward.Claim CLAIM = new DailyReward.Claim();

    private final TestRoom city = TestRoom.of(DailyReward.TYPE).start();
    private final TestPlayer ann = city.join("ann");

    @Test
    void aDayPaysOnceAndEndsAtMidnight() {
        city.pass(Duration.ofDays(1).minusSeconds(1));
        ann.send(CLAIM);
        assertThat(ann.attempt(CLAIM)).isEqualTo("already_claimed");
        assertThat(ann.view().path("nextClaimAt").asString()).isEqualTo("2030-01-08T00:00:00Z");

        city.pass(Duration.ofSeconds(1));
        ann.send(CLAIM);
        assertThat(ann.balance("coins")).isEqualTo(10 + 20);
    }

    @Test
    void aMissedDayEndsTheStreak() {
        ann.send(CLAIM);
        city.pass(Duration.ofDays(2));
        ann.send(CLAIM);
        assertThat(ann.view().path("streak").asInt()).isOne();
        assertThat(ann.balance("coins")).isEqualTo(10 + 10);
    }

    @Test
    void theCalendarStartsOverAfterItsLastDay() {
        for (int day = 1; day <= 8; day++) {
            ann.send(CLAIM);
            city.pass(Duration.ofDays(1));
        }
        assertThat(ann.balance("gems")).isEqualTo(5);
        assertThat(ann.view().path("lastReward")).hasToString("{\"coins\":10}");
    }

    @Test
    void nobodyElseCanClaim() {
        assertThat(city.watch("eve").attempt(CLAIM)).isEqualTo("spectator");
        assertThatThrownBy(() -> city.join("bob")).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[]", "[{\"coins\": 0}]", "[{\"gold coins\": 1}]", "[{\"coins\": null}]"})
    void aCalendarThatCouldNotBePaidIsRefused(String days) {
        assertThatThrownBy(() -> city.serve("daily-reward/calendar.json", "{\"days\": " + days + "}"))
                .isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theLawsHold() {
        Laws.Script script = (room, dice) -> {
            TestPlayer owner = room.join("ann");
            for (int visit = 0; visit < 20; visit++) {
                room.pass(Duration.ofHours(dice.nextInt(40)));
                owner.attempt(CLAIM);
            }
        };
        Laws laws = Laws.of(TestRoom.of(DailyReward.TYPE));
        laws.checkCatchUp(script);
        laws.checkDeterminism(script);
        laws.checkRoundTrip(script);
    }
}
