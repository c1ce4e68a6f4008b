package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Threads;
import dev.meanwhile.sdk.internal.rooms.Frames;
import dev.meanwhile.sdk.internal.rooms.InOrder;
import dev.meanwhile.sdk.internal.rooms.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A live room or city. After a drop it resumes by itself and sends again what the server had not decided, so each
 * command applies once. A command is a record, a map, a Gson object or JSON text, with its {@code type}.
 */
public final class Room implements AutoCloseable {
    private static final int MOST_UNDECIDED = 256;
    private static final int REFUSALS_REPEATED = 32;
    private static final int FIRST_FRAME_SECONDS = 30;

    /** Called in order and never twice at once, on the thread that brought the news. It should not block. */
    @FunctionalInterface
    public interface Listener {
        void onFrame(Frame frame);

        /** The connection was lost. The next frame means that it is back. */
        default void onDrop() {}

        /** @param reason {@code room_ended}, {@code replaced}, {@code signed_out}, {@code left}, {@code closed}, or why a rejoin failed */
        default void onEnd(MeanwhileException reason) {}
    }

    /** The answer to a join. */
    record Seat(String roomId, @Nullable String code, String url) {}

    private static final class Undecided {
        final JsonObject command;
        final CompletableFuture<Void> answer = new CompletableFuture<>();
        /** 0 until it is first sent, since only a first frame says where the numbers go on from. */
        long id;

        Undecided(JsonObject command) {
            this.command = command;
        }
    }

    private final List<Undecided> undecided = new ArrayList<>();
    private final InOrder writes = new InOrder();
    private final InOrder callbacks = new InOrder();
    private final CompletableFuture<Room> entered = new CompletableFuture<>();
    private final Supplier<Seat> seat;
    private final Line line;
    private final Listener listener;
    private Frame frame = Frames.NONE;
    private String you = "";
    private String role = "";
    private String idsCountedIn;
    private long lastId;
    private boolean connected;
    private @Nullable MeanwhileException end;

    private Room(Supplier<Seat> seat, Line line, Listener listener) {
        this.seat = seat;
        this.line = line;
        this.listener = listener;
        this.idsCountedIn = seat.get().roomId();
    }

    /** Returns once the first frame is here. */
    static Room enter(Supplier<Seat> seat, Line line, Listener listener) {
        var room = new Room(seat, line, listener);
        line.start(room.new Incoming());
        try {
            return room.entered.get(FIRST_FRAME_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            room.close();
        } catch (ExecutionException | TimeoutException e) {
            room.finish(new MeanwhileException(MeanwhileException.OFFLINE, "The room sent no first frame.", e));
        }
        return Threads.join(room.entered);
    }

    /** Returns at once, for a line whose frames come only when the caller turns its clock. */
    static Room start(String id, Line line, Listener listener) {
        var room = new Room(() -> new Seat(id, null, ""), line, listener);
        room.entered.complete(room);
        line.start(room.new Incoming());
        return room;
    }

    /** It changes if the server moves a room that is still waiting for players. */
    public String id() {
        return seat.get().roomId();
    }

    /** What a friend joins by. A city has none. */
    public Optional<String> code() {
        return Optional.ofNullable(seat.get().code());
    }

    /** This player's id, as views name it. */
    public synchronized String you() {
        return you;
    }

    /** In a city: {@code owner}, {@code builder}, {@code invited} or {@code visitor}. A change comes with a frame. */
    public synchronized Optional<String> role() {
        return role.isEmpty() ? Optional.empty() : Optional.of(role);
    }

    /** The newest frame. */
    public synchronized Frame frame() {
        return frame;
    }

    public synchronized boolean isConnected() {
        return connected;
    }

    /**
     * A copy of the newest frame with this player's undecided commands applied by {@code guess}, which changes the
     * copy as the server is expected to. A refused command is no longer applied, and that is the rollback.
     */
    public Frame predicted(BiConsumer<Frame, JsonObject> guess) {
        Frame known;
        var commands = new ArrayList<JsonObject>();
        synchronized (this) {
            known = frame;
            undecided.forEach(sent -> commands.add(sent.command.deepCopy()));
        }
        if (commands.isEmpty()) {
            return known;
        }
        JsonElement mine = known.mine();
        var copy =
                new Frame(known.tick(), known.view().deepCopy(), mine == null ? null : mine.deepCopy(), known.events());
        commands.forEach(command -> guess.accept(copy, command));
        return copy;
    }

    /** Completes once {@link #frame()} shows the command's effect, or fails with a {@link MeanwhileException}. */
    public CompletableFuture<Void> send(Object command) {
        var sent = new Undecided(Json.objectOf(command));
        synchronized (this) {
            if (end != null) {
                sent.answer.completeExceptionally(end);
            } else if (undecided.size() == MOST_UNDECIDED) {
                sent.answer.completeExceptionally(new MeanwhileException(
                        "too_many_commands", MOST_UNDECIDED + " commands are already waiting for an answer."));
            } else {
                undecided.add(sent);
                write(sent);
            }
        }
        writes.run();
        return sent.answer;
    }

    /** For input that is worthless when late, such as a paddle's: never answered, sent again or predicted, and dropped past the rate limit. */
    public void sendAndForget(Object command) {
        String text = Json.object("command", Json.objectOf(command)).toString();
        synchronized (this) {
            if (connected) {
                writes.add(() -> line.sendOrDrop(text));
            }
        }
        writes.run();
    }

    /** Gives up the seat. */
    public void leave() {
        try {
            line.leave();
        } finally {
            close();
        }
    }

    /** Disconnects. The seat stays held, as after any drop. */
    @Override
    public void close() {
        finish(new MeanwhileException("closed", "This device closed the room."));
    }

    synchronized boolean hasEnded() {
        return end != null;
    }

    private void write(Undecided sent) {
        if (connected) {
            sent.id = sent.id == 0 ? ++lastId : sent.id;
            var message = new JsonObject();
            message.addProperty("id", sent.id);
            message.add("command", sent.command);
            writes.add(() -> line.send(message.toString()));
        }
    }

    private synchronized void receive(JsonObject message) {
        if (end != null) {
            return;
        }
        Frame next = Frames.next(connected ? frame : Frames.NONE, message);
        frame = next;
        role = Json.text(message, "role", role);
        callbacks.add(() -> listener.onFrame(next));
        if (!connected) {
            startAfreshIfMoved();
            failUnknowable(message);
        }
        for (JsonObject answer : Json.objects(message, "answers")) {
            long answered = idOf(answer);
            String error = Json.text(answer, "error", "");
            decide(
                    sent -> sent.id != 0 && sent.id == answered,
                    error.isEmpty() ? null : new MeanwhileException(error, Json.text(answer, "detail", error)));
        }
        if (!connected) {
            connected = true;
            you = Json.text(message, "you", you);
            long decided = lastIdOf(message);
            lastId = Math.max(lastId, decided);
            decide(sent -> sent.id != 0 && sent.id <= decided, null);
            undecided.forEach(this::write);
        }
    }

    private void startAfreshIfMoved() {
        if (!id().equals(idsCountedIn)) {
            idsCountedIn = id();
            lastId = 0;
            decide(
                    sent -> true,
                    new MeanwhileException("room_moved", "The command was meant for a room that has been replaced."));
        }
    }

    /**
     * A first frame vouches for no command if another device has used the same ids, nor for one whose refusal it may
     * have had no room to repeat.
     */
    private void failUnknowable(JsonObject firstFrame) {
        long[] refused = Json.objects(firstFrame, "answers").stream()
                .filter(answer -> answer.has("error"))
                .mapToLong(Room::idOf)
                .sorted()
                .toArray();
        long oldestRepeated = refused.length < REFUSALS_REPEATED ? 0 : refused[0];
        long knownFrom = lastIdOf(firstFrame) > lastId ? Long.MAX_VALUE : oldestRepeated;
        decide(
                sent -> sent.id != 0 && sent.id < knownFrom,
                new MeanwhileException(
                        "outcome_unknown", "The server can no longer say whether the command was applied."));
    }

    private static long idOf(JsonObject answer) {
        return Long.parseLong(Json.text(answer, "id", "-1"));
    }

    private static long lastIdOf(JsonObject firstFrame) {
        return Long.parseLong(Json.text(firstFrame, "lastId", "0"));
    }

    private void decide(Predicate<Undecided> which, @Nullable MeanwhileException refusal) {
        for (Iterator<Undecided> each = undecided.iterator(); each.hasNext(); ) {
            Undecided sent = each.next();
            if (which.test(sent)) {
                each.remove();
                callbacks.add(
                        refusal == null
                                ? () -> sent.answer.complete(null)
                                : () -> sent.answer.completeExceptionally(refusal));
            }
        }
    }

    private synchronized void drop(boolean messageTooLarge) {
        if (connected) {
            connected = false;
            callbacks.add(listener::onDrop);
        }
        if (messageTooLarge) {
            // Sending it again would close every new socket too.
            undecided.stream()
                    .max(Comparator.comparingInt(sent -> sent.command.toString().getBytes(UTF_8).length))
                    .ifPresent(largest ->
                            decide(largest::equals, new MeanwhileException("too_large", "The command is too large.")));
        }
    }

    private void finish(MeanwhileException reason) {
        synchronized (this) {
            if (end != null) {
                return;
            }
            end = reason;
            connected = false;
            decide(sent -> true, reason);
            if (!entered.completeExceptionally(reason)) {
                callbacks.add(() -> listener.onEnd(reason));
            }
        }
        callbacks.run();
        line.close();
    }

    private final class Incoming implements Line.Receiver {
        @Override
        public void message(String text) {
            receive(JsonParser.parseString(text).getAsJsonObject());
            entered.complete(Room.this);
            writes.run();
            callbacks.run();
        }

        @Override
        public void dropped(boolean messageTooLarge) {
            drop(messageTooLarge);
            callbacks.run();
        }

        @Override
        public void ended(MeanwhileException reason) {
            finish(reason);
        }
    }
}
