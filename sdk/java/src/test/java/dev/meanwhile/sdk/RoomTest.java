package dev.meanwhile.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.meanwhile.sdk.internal.rooms.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoomTest {
    private static final class ScriptedLine implements Line {
        final List<String> sent = new ArrayList<>();
        Receiver server;

        @Override
        public void start(Receiver receiver) {
            server = receiver;
            receiver.message("{tick: 1, you: 'ann', lastId: 4, view: {x: 0, deep: {a: 1, b: 2}}, mine: {seat: 1}}");
        }

        @Override
        public void send(String text) {
            sent.add(text.replace("\"", ""));
        }

        @Override
        public void close() {}

        @Override
        public void leave() {}
    }

    final ScriptedLine line = new ScriptedLine();
    final List<Frame> frames = new ArrayList<>();
    final Room room = Room.start("room", line, frames::add);

    @Test
    void patchesMergeAndEarlierFramesStayAsTheyWere() {
        line.server.message("{tick: 2, patch: {x: {y: 1, z: null}, deep: {a: null, c: [1]}}, events: [{type: 'hit'}]}");
        line.server.message("{tick: 3, mine: null}");

        assertThat(frames.get(0).view()).isEqualTo(json("{x: 0, deep: {a: 1, b: 2}}"));
        JsonObject merged = json("{x: {y: 1}, deep: {b: 2, c: [1]}}");
        assertThat(frames.get(1)).isEqualTo(new Frame(2, merged, json("{seat: 1}"), List.of(json("{type: 'hit'}"))));
        assertThat(room.frame()).isEqualTo(new Frame(3, merged, null, List.of()));
    }

    @Test
    void aResumeSettlesWhatWasDecidedAndSendsTheRestAgain() {
        var applied = room.send("{n: 1}");
        var refused = room.send("{n: 2}");
        var lost = room.send("{n: 3}");
        line.server.dropped(false);
        room.send("{n: 4}");
        room.sendAndForget("{n: 5}");
        line.sent.clear();

        line.server.message(
                "{tick: 9, lastId: 6, view: {}, answers: [{id: 6, error: 'no_cash', detail: 'Too dear.'}]}");
        assertThat(applied).isCompleted();
        assertThat(catchThrowable(refused::join).getCause())
                .hasMessage("Too dear.")
                .hasFieldOrPropertyWithValue("code", "no_cash");
        assertThat(lost).isNotDone();
        assertThat(line.sent).containsExactly("{id:7,command:{n:3}}", "{id:8,command:{n:4}}");
        assertThat(room.frame().mine()).isNull();
    }

    @Test
    void aCommandMadeWhileAwayIsNotMistakenForAnotherDevices() {
        line.server.dropped(false);
        var waiting = room.send("{n: 1}");
        line.server.message("{tick: 9, lastId: 20, view: {}}");

        assertThat(waiting).isNotDone();
        assertThat(line.sent).containsExactly("{id:21,command:{n:1}}");
    }

    @Test
    void aPredictionIsRolledBackWhenTheServerRefuses() {
        room.send("{by: 1}");
        room.send("{by: 10}");
        assertThat(predictedX()).isEqualTo(11);
        assertThat(room.frame().view().get("x").getAsInt()).isZero();

        line.server.message("{tick: 2, patch: {x: 1}, answers: [{id: 5}]}");
        assertThat(predictedX()).isEqualTo(11);
        line.server.message("{tick: 3, answers: [{id: 6, error: 'too_far'}]}");
        assertThat(predictedX()).isEqualTo(1);
    }

    @Test
    void waitingCommandsAreBoundedAndFailWhenTheRoomEnds() {
        var waiting = Stream.generate(() -> room.send("{}")).limit(256).toList();
        assertThat(catchThrowable(room.send("{}")::join).getCause())
                .hasFieldOrPropertyWithValue("code", "too_many_commands");

        line.server.ended(new MeanwhileException("room_ended", "Over."));
        assertThat(waiting).allMatch(CompletableFuture::isCompletedExceptionally);
        assertThat(catchThrowable(room.send("{}")::join).getCause()).hasMessage("Over.");
    }

    @Test
    void aRoomThatMovedGetsNoneOfTheOldCommandsAndCountsAfresh() {
        var seat = new AtomicReference<>(new Room.Seat("a", null, ""));
        Room moving = Room.enter(seat::get, line, frame -> {});
        var old = moving.send("{n: 1}");
        line.server.dropped(false);
        line.sent.clear();
        seat.set(new Room.Seat("b", null, ""));
        line.server.message("{tick: 0, lastId: 0, view: {}}");
        moving.send("{n: 2}");

        assertFailed(old, "room_moved");
        assertThat(line.sent).containsExactly("{id:1,command:{n:2}}");
    }

    @Test
    void aCommandWhoseIdAnotherDeviceMayHaveUsedIsNotCalledApplied() {
        var sent = room.send("{}");
        line.server.dropped(false);
        line.server.message("{tick: 9, lastId: 6, view: {}}");

        assertFailed(sent, "outcome_unknown");
    }

    @Test
    void aCommandOlderThanAFullListOfRefusalsIsNotCalledApplied() {
        var sent = Stream.generate(() -> room.send("{}")).limit(34).toList();
        line.server.dropped(false);
        var refusals = IntStream.rangeClosed(6, 37)
                .mapToObj(id -> "{id: " + id + ", error: 'no'}")
                .toList();
        line.server.message("{tick: 9, lastId: 38, view: {}, answers: " + refusals + "}");

        assertFailed(sent.get(0), "outcome_unknown");
        assertFailed(sent.get(1), "no");
        assertThat(sent.get(33)).isCompleted();
    }

    private static void assertFailed(CompletableFuture<Void> answer, String code) {
        assertThat(answer).isCompletedExceptionally();
        assertThat(catchThrowable(answer::join).getCause()).hasFieldOrPropertyWithValue("code", code);
    }

    private int predictedX() {
        return room.predicted((frame, command) -> frame.view()
                        .addProperty(
                                "x",
                                frame.view().get("x").getAsInt()
                                        + command.get("by").getAsInt()))
                .view()
                .get("x")
                .getAsInt();
    }

    private static JsonObject json(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }
}
