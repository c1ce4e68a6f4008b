package dev.meanwhile.engine.testkit;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.Well;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class LawsTest {
    private static final Laws.Script SCRIPT = (room, dice) -> {
        TestPlayer ann = room.join("ann");
        for (int i = 0; i < 5; i++) {
            ann.attempt(new Well.Throw(dice.nextInt(2)));
            room.pass(Duration.ofSeconds(dice.nextInt(400_000)));
            room.serve("well.json", "{\"perHour\": " + dice.nextInt(50) + "}");
            ann.send(new Well.Wish(dice.nextInt(9)));
        }
    };

    private static final Laws.SecretScript WISHING = (room, dice, secret) -> {
        room.join("bob");
        room.watch("eve");
        TestPlayer ann = room.join("ann");
        for (int wishes = 1 + secret.nextInt(3); wishes > 0; wishes--) {
            ann.send(new Well.Wish(secret.nextInt(100)));
        }
        ann.send(new Well.Sign("gate", "done"));
    };

    private static Laws lawsOf(Well rules) {
        return Laws.of(TestRoom.of(Well.room(rules))).runs(5);
    }

    @Test
    void soundRulesPassEveryCheck() {
        Laws laws = lawsOf(new Well());
        assertThatNoException().isThrownBy(() -> {
            laws.checkCatchUp(SCRIPT);
            laws.checkDeterminism(SCRIPT);
            laws.checkRoundTrip(SCRIPT);
            laws.checkSecrecy(WISHING, "bob", "eve");
        });
    }

    @Test
    void roundingInDriftBreaksTheCatchUpLaw() {
        Laws laws = lawsOf(new Well() {
            @Override
            public void drift(State state, long seconds) {
                super.drift(state, seconds);
                state.coinSeconds -= state.coinSeconds % 3600;
            }
        });
        assertThatThrownBy(() -> laws.seed(3).checkCatchUp(SCRIPT)).hasMessageContainingAll("seed 3", "coinSeconds");
    }

    @Test
    void memoryOutsideTheStateBreaksDeterminism() {
        Laws laws = lawsOf(new Well() {
            private int joins;

            @Override
            public void join(State state, Player player, Step step) {
                state.signs.put("visitor", "number " + ++joins);
            }
        });
        assertThatThrownBy(() -> laws.checkDeterminism(SCRIPT)).hasMessageContainingAll("seed 1", "visitor");
    }

    @Test
    void aFieldThatIsNotRefilledBreaksTheRoundTrip() {
        Laws laws = lawsOf(new Well() {
            @Override
            public void opened(State state, Step step) {
                state.rate = new Rate(7);
            }

            @Override
            public void rebalance(State state, Step step) {
                state.rate = step.asset(RATE);
            }
        });
        assertThatThrownBy(() -> laws.checkRoundTrip(SCRIPT)).hasMessageContaining("coinSeconds");
    }

    @Test
    void chanceThatShowsInAnEventIsFound() {
        Laws laws = lawsOf(new Well());
        laws.checkHiddenChance((room, dice) -> WISHING.play(room, dice, dice), "eve");
        Laws.Script throwing = (room, dice) -> {
            room.watch("eve");
            room.join("ann").send(new Well.Throw(1));
        };
        assertThatThrownBy(() -> laws.checkHiddenChance(throwing, "eve")).hasMessageContainingAll("seed 1", "roll");
    }

    @Test
    void aSecretInTheViewIsFound() {
        Laws laws = lawsOf(new Well() {
            @Override
            public View view(State state) {
                return new View(0, state.wishes.getOrDefault("ann", 0), 0, state.signs);
            }
        });
        assertThatThrownBy(() -> laws.checkSecrecy(WISHING, "eve")).hasMessageContainingAll("seed 1", "of eve");
    }
}
