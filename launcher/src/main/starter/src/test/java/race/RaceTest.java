package race;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import org.junit.jupiter.api.Test;

class RaceTest {
    private static final Race.Command STEP = new Race.Command.Step();

    @Test
    void theFirstToTenWins() {
        TestRoom room = TestRoom.of(Race.TYPE).start();
        TestPlayer ann = room.join("ann");
        TestPlayer bob = room.join("bob");

        bob.send(STEP);
        for (int i = 0; i < Race.GOAL; i++) {
            ann.send(STEP);
        }

        assertEquals(1, ann.view().at("/positions/bob").asInt());
        assertEquals("ann", bob.view().path("winner").asString());
        assertEquals("room_ended", bob.attempt(STEP));
    }

    @Test
    void anyRaceCanBeReplayedAndStored() {
        Laws.Script race = (room, dice) -> {
            TestPlayer ann = room.join("ann");
            TestPlayer bob = room.join("bob");
            for (int i = 0; i < 2 * Race.GOAL; i++) {
                (dice.nextBoolean() ? ann : bob).attempt(STEP);
            }
        };
        Laws laws = Laws.of(TestRoom.of(Race.TYPE));
        laws.checkDeterminism(race);
        laws.checkRoundTrip(race);
    }
}
