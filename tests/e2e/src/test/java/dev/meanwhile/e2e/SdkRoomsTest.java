package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.Devices.PATIENCE;
import static dev.meanwhile.e2e.Devices.answerTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonArray;
import com.google.gson.JsonParser;
import dev.meanwhile.sdk.Cities;
import dev.meanwhile.sdk.Frame;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Rooms and cities through the SDK, over a network that is slow and drops connections. */
class SdkRoomsTest {
    private static final Map<String, Object> READY = Map.of("type", "ready");

    record Bid(String type, String airport, int amount) {}

    record Mine(List<Bid> orders) {}

    private static final class Ending implements Room.Listener {
        final CompletableFuture<String> code = new CompletableFuture<>();

        @Override
        public void onFrame(Frame frame) {}

        @Override
        public void onEnd(MeanwhileException reason) {
            code.complete(reason.code());
        }
    }

    private final Platform platform = Platform.shared();

    @AutoClose
    private final BadNetwork network = new BadNetwork(platform).delaying(Duration.ofMillis(5));

    @AutoClose
    private final Devices devices = new Devices();

    private final Meanwhile ann = devices.guest(network.url(), "Ann");

    @Test
    void eachCommandAppliesOnceAndInOrderHoweverTheConnectionIsCut() {
        Room room = airline(frame -> {});
        String airport = room.frame()
                .view()
                .getAsJsonObject("airports")
                .keySet()
                .iterator()
                .next();
        List<Bid> bids = IntStream.of(1_001, 1_002)
                .mapToObj(amount -> new Bid("bid", airport, amount))
                .toList();

        network.loseNextAnswer();
        answerTo(room.send(bids.get(0)));
        network.loseNextAnswer();
        assertThatThrownBy(() -> answerTo(room.send(new Bid("bid", "nowhere", 1))))
                .hasFieldOrPropertyWithValue("code", "unknown_airport");
        assertThat(network.cuts()).isEqualTo(2);

        network.goOffline();
        var whileAway = room.send(bids.get(1));
        await().until(() -> !room.isConnected());
        network.goOnline();
        answerTo(whileAway);
        assertThat(room.frame().mine(Mine.class).orders()).isEqualTo(bids);
    }

    @Test
    void aPredictionShowsAtOnceAndIsRolledBackByARefusal() {
        Room room = airline(frame -> {});
        var good = JsonParser.parseString("{'type': 'buyPlane'}");
        var bad = JsonParser.parseString("{'type': 'buyPlane', 'model': 'zeppelin'}");

        network.goOffline();
        room.send(good);
        var refused = room.send(bad);
        assertThat(predictedOrders(room)).containsExactly(good, bad);
        assertThat(orders(room.frame())).isEmpty();

        network.goOnline();
        assertThatThrownBy(() -> answerTo(refused)).hasFieldOrPropertyWithValue("code", "unknown_model");
        assertThat(predictedOrders(room)).containsExactly(good);
    }

    @Test
    void aBurstOfCommandsStaysUnderTheServersLimit() {
        var drops = new AtomicInteger();
        Room room = airline(new Room.Listener() {
            @Override
            public void onFrame(Frame frame) {}

            @Override
            public void onDrop() {
                drops.incrementAndGet();
            }
        });

        IntStream.range(0, 100)
                .mapToObj(i -> room.send(Map.of("type", i % 2 == 0 ? "buyPlane" : "undo")))
                .toList()
                .forEach(Devices::answerTo);
        assertThat(room.frame().mine(Mine.class).orders()).isEmpty();
        assertThat(drops).hasValue(0);
    }

    @Test
    void aCommandThatIsTooLargeFailsAloneAndTheRoomGoesOn() {
        Room room = airline(frame -> {});
        var huge = room.send(Map.of("type", "buyPlane", "model", "x".repeat(5_000)));
        var next = room.send(Map.of("type", "buyPlane"));

        assertThatThrownBy(() -> answerTo(huge)).hasFieldOrPropertyWithValue("code", "too_large");
        answerTo(next);
        assertThat(room.frame().mine(Mine.class).orders()).hasSize(1);
    }

    @Test
    void aDeviceThatWasReplacedDoesNotFightForTheSeat() {
        var first = new Ending();
        String roomId = airline(first).id();
        assertThat(ann.rooms().mine()).singleElement().asString().contains(roomId);
        Room second = ann.rooms().join("airline", Rooms.Join.room(roomId), frame -> {});

        assertThat(answerTo(first.code)).isEqualTo("replaced");
        answerTo(second.send(READY));
        second.leave();
        await().until(() -> ann.rooms().mine().isEmpty());
    }

    @Test
    void aSeatGivenUpFromElsewhereIsNotTakenAgain() {
        var ending = new Ending();
        ann.call("POST", "/v1/rooms/" + airline(ending).id() + "/leave", null);

        assertThat(answerTo(ending.code)).isIn("left", "room_ended");
    }

    @Test
    void signingOutEndsTheRoom() {
        var ending = new Ending();
        airline(ending);
        ann.account().signOut();

        assertThat(answerTo(ending.code)).isEqualTo("signed_out");
    }

    @Test
    void aPlayerWhoWaitsAloneIsRegroupedAndPlaysOnInTheNewRoom() {
        Rooms.Join ranked = Rooms.Join.match().options(Map.of("mode", "ranked"));
        Room older = devices.guest(platform.url(), "Bob").rooms().join("pong", ranked, frame -> {});
        Room quitter = devices.guest(platform.url(), "Cy").rooms().join("pong", ranked, frame -> {});
        Room room = ann.rooms().join("pong", ranked, frame -> {});
        assertThat(room.id()).isNotEqualTo(older.id());
        answerTo(room.send(READY));

        quitter.leave();
        await().atMost(PATIENCE).until(() -> room.id().equals(older.id()) && room.isConnected());
        assertThat(room.code()).isEqualTo(older.code());
        answerTo(room.send(READY));
        room.leave();
        older.leave();
    }

    @Test
    void aSpectatorResumesAsASpectatorWithTheSameView() {
        Room player =
                devices.guest(platform.url(), "Bob").rooms().join("airline", Rooms.Join.newPrivateRoom(), frame -> {});
        Room spectator = ann.rooms()
                .join("airline", Rooms.Join.code(player.code().orElseThrow()).spectating(), frame -> {});

        network.cut();
        answerTo(player.send(Map.of("type", "buyPlane")));
        answerTo(player.send(READY));
        assertThat(player.frame().view().get("turn").getAsInt()).isEqualTo(2);
        await().atMost(PATIENCE)
                .until(() -> spectator.frame().view().equals(player.frame().view()));
        assertThat(spectator.frame().mine()).isNull();
    }

    @Test
    void aCityCommandWhoseAnswerIsLostAppliesOnceAndShowsOnTheSocket() {
        Cities.City town = ann.cities().mine("town");
        Room live = ann.cities().join(town.id(), frame -> {});
        Map<Integer, String> rows = town.view(Town.class).map().rows();
        int y = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).contains("=."))
                .findFirst()
                .orElseThrow();
        var road = Map.of("type", "road", "x", rows.get(y).indexOf("=.") + 1, "y", y);
        var demolish = Map.of("type", "demolish", "x", road.get("x"), "y", y);

        network.loseNextAnswer();
        answerTo(live.send(road));
        assertThat(live.frame().view(Town.class).map().rows().get(y)).contains("=#");
        network.loseNextAnswer();
        assertThat(ann.cities()
                        .command(town.id(), demolish)
                        .view(Town.class)
                        .map()
                        .rows())
                .isEqualTo(rows);
        await().atMost(PATIENCE)
                .until(() -> live.frame().view(Town.class).map().rows().equals(rows));
    }

    record Town(Land map) {}

    record Land(Map<Integer, String> rows) {}

    private static JsonArray predictedOrders(Room room) {
        return orders(room.predicted((copy, command) -> orders(copy).add(command)));
    }

    private static JsonArray orders(Frame frame) {
        return frame.mine().getAsJsonObject().getAsJsonArray("orders");
    }

    private Room airline(Room.Listener listener) {
        return ann.rooms().join("airline", Rooms.Join.newPrivateRoom(), listener);
    }
}
