package dev.meanwhile.games.pong;

import static dev.meanwhile.games.pong.Tables.READY;
import static dev.meanwhile.games.pong.Tables.begin;
import static dev.meanwhile.games.pong.Tables.phase;
import static dev.meanwhile.games.pong.Tables.playOut;
import static dev.meanwhile.games.pong.Tables.putBall;
import static dev.meanwhile.games.pong.Tables.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MatchTest {

    private final TestRoom room = Tables.forTwo().start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @Test
    void startsOnceBothAreReady() {
        begin(room, ann);
        assertThat(phase(room)).isEqualTo("waiting");
        assertThat(shown(room, "ready")).isEqualTo("[0]");

        begin(room, bob);

        assertThat(bob.view().toString()).isEqualTo("""
                {"phase":"playing","ball":[400,300],"paddles":[300,300],"score":[0,0],\
                "names":["ann","bob"],"hits":0,"serveIn":20}""");
        assertThat(bob.mine().get("seat").asInt()).isEqualTo(1);
    }

    @Test
    void theFirstToElevenWinsOnceOnTheLeaderboard() {
        begin(room, ann, bob);
        playOut(room);
        room.tick(100);

        int winner = room.view().get("winner").asInt();
        assertThat(room.view().get("score").get(winner).asInt()).isEqualTo(11);
        assertThat(room.view().get("score").get(1 - winner).asInt()).isLessThan(11);
        assertThat(room.outcomes()).containsExactly(win(winner == 0 ? "ann" : "bob"));
    }

    @Test
    void aRematchNeedsBothAndAReadyDuringPlayDoesNotCount() {
        begin(room, ann, bob);
        bob.send(READY);
        playOut(room);

        begin(room, ann);
        assertThat(phase(room)).isEqualTo("over");
        begin(room, bob);

        assertThat(phase(room)).isEqualTo("playing");
        assertThat(shown(room, "score")).isEqualTo("[0,0]");
        assertThat(room.view().has("winner")).isFalse();
    }

    @Test
    void aRematchCanStillBeAgreedAfterAChat() {
        begin(room, ann, bob);
        playOut(room);
        room.tick(5 * 60 * Pong.TICKS_PER_SECOND);

        begin(room, ann, bob);

        assertThat(phase(room)).isEqualTo("playing");
    }

    @Test
    void theRoomClosesWhenNoRematchIsAgreed() {
        begin(room, ann, bob);
        playOut(room);

        room.tick(Pong.REMATCH_TICKS - 1);
        assertThat(room.finished()).isFalse();
        room.tick(1);
        assertThat(ann.closeCode()).isEqualTo(4000);
    }

    @Test
    void aPlayerWhoDoesNotReturnForfeitsAndTheWinnerCanWaitForAnother() {
        begin(room, ann, bob);
        ann.leave();

        assertThat(shown(room, "winner")).isEqualTo("1");
        assertThat(shown(room, "forfeit")).isEqualTo("true");
        assertThat(room.outcomes()).containsExactly(win("bob"));
        assertThat(room.open()).isFalse();

        begin(room, bob);
        begin(room, room.join("cat"));
        assertThat(phase(room)).isEqualTo("playing");
        assertThat(shown(room, "names")).isEqualTo("[\"cat\",\"bob\"]");
    }

    @Test
    void leavingBeforeTheStartFreesTheSeatAndIsNoWin() {
        ann.send(READY);
        ann.leave();
        room.join("cat");
        begin(room, bob);

        assertThat(phase(room)).isEqualTo("waiting");
        assertThat(room.outcomes()).isEmpty();
    }

    @Test
    void aPlayerWhoWasReadyAndThenDroppedStartsNoMatchAndGivesNoWin() {
        ann.send(READY);
        ann.drop();
        begin(room, bob);
        assertThat(phase(room)).isEqualTo("waiting");

        ann.leave();
        room.tick(1);

        assertThat(room.outcomes()).isEmpty();
        assertThat(room.open()).isTrue();
    }

    @Test
    void theMatchStartsWhenSuchAPlayerReturns() {
        ann.send(READY);
        ann.drop();
        begin(room, bob);

        ann.resume();
        room.tick(1);

        assertThat(phase(room)).isEqualTo("playing");
    }

    @Test
    void droppingSavesNoPointButTheNextServeWaits() {
        begin(room, ann, bob);
        putBall(room, 100, 50, -10, 0);
        ann.drop();
        room.tick(200);
        assertThat(shown(room, "score")).isEqualTo("[0,1]");
        assertThat(shown(room, "ball")).isEqualTo("[400,300]");
        assertThat(shown(room, "away")).isEqualTo("[0]");

        ann.resume();
        room.tick(Rally.PAUSE_TICKS + 1);

        assertThat(ann.view().at("/ball/0").asInt()).isLessThan(400);
        assertThat(ann.mine().get("seat").asInt()).isZero();
    }

    @Test
    void droppingAgainAndAgainCannotStallAMatch() {
        begin(room, ann, bob);
        for (int i = 0; i < 3; i++) {
            ann.resume();
            ann.drop();
            room.tick(Pong.PATIENCE_TICKS / 3);
        }
        room.tick(Rally.PAUSE_TICKS + 1);

        assertThat(shown(room, "ball")).isNotEqualTo("[400,300]");
    }

    @Test
    void aSpectatorAndAThirdPlayerAreRefused() {
        assertThat(room.watch("eve").attempt(Tables.move(5))).isEqualTo("spectator");
        assertThat(ann.attempt(new PongCommand.AddComputers())).isEqualTo("room_full");
        assertThatThrownBy(() -> room.join("cat")).isInstanceOf(Refusal.class);
    }

    @Test
    void aComputerReturnsTheBallAndCanBeBeatenThoughNotOnTheLeaderboard() {
        TestRoom solo = Tables.forTwo().options(Map.of("computer", true)).start();
        TestPlayer player = solo.join("ann");
        assertThat(solo.open()).isFalse();
        begin(solo, player);

        int longestRally = 0;
        for (int tick = 0; tick < 30_000 && phase(solo).equals("playing"); tick++) {
            Table table = solo.state(Table.class);
            table.seats[0].paddle.position = (int) table.rally.ball.y + 5;
            solo.tick(1);
            longestRally = Math.max(longestRally, table.rally.hits);
        }

        assertThat(longestRally).isGreaterThan(3);
        assertThat(shown(solo, "winner")).isEqualTo("0");
        assertThat(solo.outcomes()).isEmpty();
    }

    @Test
    void computersFillPongForFourAndFinishTheMatch() {
        TestRoom four = Tables.forFour().start();
        TestPlayer player = four.join("ann");
        player.send(new PongCommand.AddComputers());
        begin(four, player);
        assertThat(shown(four, "computers")).isEqualTo("[1,2,3]");
        assertThat(shown(four, "paddles")).isEqualTo("[300,300,400,400]");

        playOut(four);

        assertThat(four.view()
                        .get("score")
                        .get(four.view().get("winner").asInt())
                        .asInt())
                .isEqualTo(11);
    }

    @Test
    void inPongForFourTheComputerStandsInUntilOnePlayerIsLeft() {
        TestRoom four = Tables.forFour().start();
        TestPlayer[] players = Stream.of("a", "b", "c", "d").map(four::join).toArray(TestPlayer[]::new);
        begin(four, players);

        players[0].leave();
        players[3].leave();
        assertThat(phase(four)).isEqualTo("playing");
        assertThat(shown(four, "computers")).isEqualTo("[0,3]");

        players[1].leave();
        assertThat(four.outcomes()).containsExactly(win("c"));
    }

    @Test
    void poolsFollowTheModeAndTheWins() {
        assertThat(pool("a", 0, Map.of())).isEqualTo(pool("b", 500, Map.of("mode", "casual")));
        Map<String, ?> ranked = Map.of("mode", "ranked");
        assertThat(pool("a", 0, ranked))
                .isEqualTo(pool("b", 9, ranked))
                .isNotIn(pool("b", 10, ranked), pool("b", 0, Map.of()));
        Player ann = Player.of("a", "a");
        assertThat(PongGame.wantsComputer(ann)).isFalse();
        assertThat(PongGame.wantsComputer(ann.withOptions(Options.of(Map.of("computer", true)))))
                .isTrue();
        assertThatThrownBy(() -> pool("a", 0, Map.of("mode", "rankd"))).hasMessageContaining("casual or ranked");
    }

    private static String pool(String id, long wins, Map<String, ?> options) {
        return PongGame.pool(new Player(id, id, Map.of(), Map.of(PongGame.WINS, wins), false, Options.of(options)));
    }

    private static TestRoom.Outcome win(String playerId) {
        return new TestRoom.Outcome("score", playerId, "pong-wins", 1L);
    }
}
