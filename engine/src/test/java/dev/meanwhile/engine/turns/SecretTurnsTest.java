package dev.meanwhile.engine.turns;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import dev.meanwhile.engine.turns.Offers.Move;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretTurnsTest {

    private static final Move READY = new Move.Ready(null);
    private static final Move UNDO = new Move.Undo(null);

    private final TestRoom room =
            TestRoom.of(RoomType.of("offers", new Offers()).seats(4).stored()).start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @Test
    void mineHoldsOrdersAsTheyWereSentAndTheirPreview() {
        ann.send("{\"type\":\"offer\",\"amount\":5}");
        ann.send("{\"type\":\"offer\",\"amount\":7,\"turn\":1}");

        assertThat(ann.mine().toString()).isEqualTo("""
                {"orders":[{"type":"offer","amount":5},{"type":"offer","amount":7,"turn":1}],\
                "ready":false,"preview":{"offered":12}}""");
    }

    @Test
    void anOrderThatThePreviewRefusesIsNotQueued() {
        ann.send(offer(900));

        assertThat(ann.attempt(offer(101))).isEqualTo("too_much");
        assertThat(offered(ann)).isEqualTo(900);
    }

    @Test
    void undoDropsOnlyMyOwnLastOrder() {
        ann.send(offer(1));
        bob.send(offer(10));
        ann.send(offer(2));
        bob.send(offer(20));

        ann.send(UNDO);

        assertThat(offered(ann)).isEqualTo(1);
        assertThat(offered(bob)).isEqualTo(30);
    }

    @Test
    void undoTakesBackReady() {
        ann.send(offer(1));
        ann.send(READY);
        ann.send(UNDO);
        bob.send(READY);

        assertThat(ann.mine().get("ready").asBoolean()).isFalse();
        assertThat(turn()).isEqualTo(1);
    }

    @Test
    void undoTakesBackAnEmptyTurnAndIsThenRefused() {
        bob.send(offer(1));
        ann.send(READY);

        ann.send(UNDO);
        bob.send(READY);

        assertThat(turn()).isEqualTo(1);
        assertThat(ann.attempt(UNDO)).isEqualTo("nothing_to_undo");
        assertThat(offered(bob)).isEqualTo(1);
    }

    @Test
    void theLastReadyEndsTheTurnAndClearsEveryDesk() {
        bob.send(offer(1));
        bob.send(READY);
        bob.send(READY);
        assertThat(turn()).isEqualTo(1);

        room.tick(10);
        ann.send(READY);

        assertThat(ann.view().toString()).isEqualTo("""
                {"turn":2,"deadline":"2030-01-07T00:01:10Z","points":{"ann":0,"bob":1},\
                "names":{"ann":"ann","bob":"bob"}}""");
        assertThat(bob.mine().get("orders")).isEmpty();
        assertThat(bob.mine().get("ready").asBoolean()).isFalse();
        assertThat(bob.attempt(UNDO)).isEqualTo("nothing_to_undo");
    }

    @Test
    void theDeadlineCarriesOutStoredOrdersOfPlayersWhoAreNotReady() {
        bob.send(offer(1));
        room.tick(59);
        room.reload();
        assertThat(turn()).isEqualTo(1);

        room.tick(1);

        assertThat(turn()).isEqualTo(2);
        assertThat(room.view().at("/points/bob").asInt()).isEqualTo(1);
    }

    @Test
    void aCommandForAnotherTurnIsRefused() {
        room.tick(60);
        ann.send(new Move.Offer(1, 2));

        assertThat(List.of(new Move.Offer(1, 1), new Move.Offer(1, 3), new Move.Undo(1), new Move.Ready(1)))
                .allSatisfy(late -> assertThat(ann.attempt(late)).isEqualTo("wrong_turn"));
        assertThat(offered(ann)).isEqualTo(1);
    }

    @Test
    void aLastReadyJustBeforeTheDeadlineResolvesOnce() {
        ann.send(READY);
        room.pass(Duration.ofMillis(59_999));
        bob.send(READY);
        room.pass(Duration.ofMillis(1));

        assertThat(turn()).isEqualTo(2);
    }

    @Test
    void aLastReadyAtTheDeadlineResolvesOnce() {
        ann.send(READY);
        room.tick(60);

        assertThat(bob.attempt(new Move.Ready(1))).isEqualTo("wrong_turn");
        bob.send(READY);
        assertThat(turn()).isEqualTo(2);
    }

    @Test
    void theTurnEndsWhenTheOnlyPlayerWhoIsNotReadyLeavesAndTheirOrdersGoWithThem() {
        bob.send(offer(9));
        ann.send(READY);

        bob.leave();

        assertThat(turn()).isEqualTo(2);
        assertThat(room.view().get("points").toString()).isEqualTo("{\"ann\":1}");
    }

    @Test
    void anEmptyRoomIsNotAllReady() {
        ann.leave();
        bob.leave();

        assertThat(turn()).isEqualTo(1);
    }

    @Test
    void aLongAbsenceEndsTheGameAfterItsLastTurn() {
        room.pass(Duration.ofDays(1));

        assertThat(room.finished()).isTrue();
        assertThat(turn()).isEqualTo(3);
        assertThat(ann.view().at("/points/ann").asInt()).isEqualTo(3);
    }

    @Test
    void aDeskHoldsALimitedNumberOfOrders() {
        for (int i = 0; i < SecretTurns.MAX_ORDERS; i++) {
            ann.send(offer(1));
        }

        assertThat(ann.attempt(offer(1))).isEqualTo("too_many_orders");
        assertThat(ann.attempt(READY)).isNull();
    }

    private int turn() {
        return room.view().get("turn").asInt();
    }

    private static Move offer(int amount) {
        return new Move.Offer(amount, null);
    }

    private static int offered(TestPlayer player) {
        return player.mine().at("/preview/offered").asInt();
    }
}
