package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.Devices.answerTo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.games.airline.AirlineGame;
import dev.meanwhile.games.pong.PongGame;
import dev.meanwhile.sdk.Frame;
import dev.meanwhile.sdk.LocalRooms;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Single player is multiplayer with no network. */
class BridgeTest {
    private static final int TURN_SECONDS = 3_600;
    private static final Map<String, Object> OPTIONS = Map.of("computers", 2, "turns", 3, "turnSeconds", TURN_SECONDS);
    private static final List<String> SCRIPT = List.of(
            "{type: 'buyPlane'}",
            "{type: 'bid', airport: 'LIS', amount: 90000}",
            "{type: 'bid', airport: 'nowhere', amount: 1}",
            "{type: 'buyPlane'}",
            "{type: 'undo'}",
            "{type: 'ready'}",
            "{type: 'bid', airport: 'MAD', amount: 90000}",
            "{type: 'ready'}",
            "{type: 'openRoute', from: 'LIS', to: 'MAD'}",
            "{type: 'ready'}");

    private final Platform platform = Platform.shared();

    @AutoClose
    private final Devices devices = new Devices();

    @Test
    void oneScriptedGameGivesTheSameFramesOverASocketAndInThisProcess() {
        var overSocket = new CopyOnWriteArrayList<Frame>();
        Room remote = devices.guest(platform.url(), "Ann")
                .rooms()
                .join("airline", Rooms.Join.match().options(OPTIONS), overSocket::add);
        long seed = Long.parseLong(platform.admin()
                .get("/admin/v1/rooms/" + remote.id())
                .ok()
                .path("seed")
                .asString());
        List<String> remoteAnswers = play(remote, step -> {});

        // Frames hold the turn's deadline, so the local clock is set to when the server began each turn.
        var inProcess = new ArrayList<Frame>();
        Options options = Options.of(OPTIONS);
        LocalServer server =
                LocalServer.start(new AirlineGame().rooms().get(0), options, seed, turnBegan(overSocket.get(0)));
        Room local = LocalRooms.join(server, Player.of(remote.you(), "Ann").withOptions(options), inProcess::add);
        List<String> localAnswers = play(local, step -> server.advanceTo(turnBegan(overSocket.get(step + 1))));

        assertThat(localAnswers).isEqualTo(remoteAnswers).contains("ok", "unknown_airport");
        assertThat(inProcess).isEqualTo(overSocket).hasSize(SCRIPT.size() + 1);
        assertThat(local.frame().view().has("winner")).isTrue();
    }

    @Test
    void aLocalRoomThatTicksMovesOnlyWithItsClock() {
        Options options = Options.of(Map.of("computer", true));
        LocalServer server = LocalServer.start(new PongGame().rooms().get(0), options, 1, Instant.EPOCH);
        Room room = LocalRooms.join(server, Player.of("ann", "Ann").withOptions(options), frame -> {});
        CompletableFuture<Void> ready = room.send(Map.of("type", "ready"));
        assertThat(ready).isNotDone();

        server.advanceTo(Instant.EPOCH.plusSeconds(1));
        assertThat(ready).isCompleted();
        assertThat(room.frame().tick()).isEqualTo(20);
    }

    /** The client's code, which cannot tell where its room is. */
    private static List<String> play(Room room, IntConsumer beforeStep) {
        var answers = new ArrayList<String>();
        for (int step = 0; step < SCRIPT.size(); step++) {
            beforeStep.accept(step);
            answers.add(answerTo(room.send(SCRIPT.get(step))
                    .handle((done, refusal) -> refusal == null ? "ok" : ((MeanwhileException) refusal).code())));
        }
        return answers;
    }

    private static Instant turnBegan(Frame frame) {
        return frame.view().has("deadline")
                ? Instant.parse(frame.view().get("deadline").getAsString()).minusSeconds(TURN_SECONDS)
                : Instant.EPOCH;
    }
}
