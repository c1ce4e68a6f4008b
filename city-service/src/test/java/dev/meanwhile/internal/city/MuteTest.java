package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.LEDGER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Gate;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class MuteTest {
    private final Mayor ann = Mayor.ofTally();

    @Test
    void reachesACityWhoseFirstCatchUpPassesItsBudget() {
        ann.stayAway(Duration.ofHours(1500));
        LEDGER.mute(ann.id());

        ann.caller().get(ann.path()).isProblem(503, "catching_up");
        await().until(() -> ann.caller().get(ann.path()).status() == 200);

        ann.command(ADD_ONE).isProblem(409, "muted");
    }

    @Test
    void reachesACityWhoseQueueIsFull() {
        try (TestSocket socket = ann.connect();
                var rules = new Gate()) {
            TallyCity.beforeNextCommand.set(rules);
            socket.send(ADD_ONE);
            rules.awaitReached();
            for (int i = 0; i <= Mayor.QUEUE; i++) {
                socket.send(ADD_ONE);
            }
            assertThat(socket.awaitClose()).isEqualTo(1012);

            LEDGER.mute(ann.id());
            LEDGER.grant(ann.id(), "gems", 1);
            awaitTwoPolls();
        }

        await().until(() -> ann.caller().get(ann.path()).status() == 200);
        ann.command(ADD_ONE).isProblem(409, "muted");
    }

    @Test
    void reachesACityThatWasLoadedWhileAccountsWereDown() {
        ann.stayAway(Duration.ofMinutes(1));
        LEDGER.mute(ann.id());

        LEDGER.withoutProfile(ann.id(), () -> ann.command(ADD_ONE).ok());

        await().untilAsserted(() -> ann.command(ADD_ONE).isProblem(409, "muted"));
    }

    private static void awaitTwoPolls() {
        Mayor bob = Mayor.ofTally();
        for (int polls = 0; polls < 2; polls++) {
            LEDGER.grant(bob.id(), "gems", 1);
            await().until(() -> bob.number("/gems/" + bob.id()) == LEDGER.balance(bob.id(), "gems"));
        }
    }
}
