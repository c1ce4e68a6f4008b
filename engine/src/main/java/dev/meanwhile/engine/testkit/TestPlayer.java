package dev.meanwhile.engine.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.protocol.FrameSink;
import dev.meanwhile.engine.internal.protocol.MergePatch;
import dev.meanwhile.engine.internal.world.Answer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** A fake client. It reads the same frames that a real one would be sent. */
public final class TestPlayer {
    private final TestRoom room;
    private final String id;
    private final List<String> frames = new ArrayList<>();
    private final List<JsonNode> events = new ArrayList<>();
    private JsonNode view = MissingNode.getInstance();
    private JsonNode mine = MissingNode.getInstance();
    private @Nullable FrameSink line;
    private int closeCode;
    private long lastId;

    TestPlayer(TestRoom room, String id) {
        this.room = room;
        this.id = id;
    }

    public String id() {
        return id;
    }

    /** Sends a command, as a record or as JSON text. If it is refused, this throws the {@link Refusal}. */
    public void send(Object command) {
        Answer answer = answerTo(command);
        if (answer.error() != null) {
            throw new Refusal(answer.error(), String.valueOf(answer.detail()));
        }
    }

    /** Sends a command that may be refused, and gives the refusal's code, or else null. */
    public @Nullable String attempt(Object command) {
        return answerTo(command).error();
    }

    /** The view as this player has it, with every patch applied. In a room that ticks, frames come with ticks. */
    public JsonNode view() {
        return view;
    }

    /** A missing node if there is none. */
    public JsonNode mine() {
        return mine;
    }

    public List<JsonNode> events() {
        return List.copyOf(events);
    }

    /** Every frame so far, exactly as it was sent. */
    public List<String> frames() {
        return List.copyOf(frames);
    }

    /** Why the room closed the connection; zero if it has not. */
    public int closeCode() {
        return closeCode;
    }

    public long balance(String item) {
        return room.host.ledger().balances(id).getOrDefault(item, 0L);
    }

    /** Adds to this player's ledger, as an operator or the shop would. */
    public void grant(String item, long amount) {
        room.host.grant(id, Map.of(item, amount));
    }

    /** Overrides a file for this player alone, as an experiment does. */
    public void serve(String path, String text) {
        room.host.serve(id, path, text.getBytes(UTF_8));
    }

    /** Loses the connection and keeps the seat. */
    public void drop() {
        if (line != null) {
            room.host.disconnect(id, line);
            line = null;
        }
    }

    /** Connects again, and gets a first frame. */
    public void resume() {
        line = room.host.connect(id, new Bridge.Listener() {
            @Override
            public void frame(byte[] json) {
                read(json);
            }

            @Override
            public void closed(int code) {
                closeCode = code;
            }
        });
    }

    /** Gives up the seat, as also happens to a player who does not return in time. */
    public void leave() {
        room.host.leave(id);
    }

    private Answer answerTo(Object command) {
        String json = command instanceof String text ? text : Json.VIEW.writeValueAsString(command);
        byte[] frame = ("{\"id\":" + ++lastId + ",\"command\":" + json + "}").getBytes(UTF_8);
        Answer answer = requireNonNull(room.host.receive(id, frame));
        room.afterInput();
        return answer;
    }

    private void read(byte[] json) {
        frames.add(new String(json, UTF_8));
        JsonNode frame = Json.VIEW.readTree(json);
        if (frame.has("view")) {
            view = frame.get("view");
        } else if (frame.has("patch")) {
            view = MergePatch.apply(view, frame.get("patch"));
        }
        if (frame.has("mine") || frame.has("you")) {
            mine = frame.hasNonNull("mine") ? frame.get("mine") : MissingNode.getInstance();
        }
        frame.path("events").forEach(events::add);
    }
}
