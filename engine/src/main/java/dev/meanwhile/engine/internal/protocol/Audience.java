package dev.meanwhile.engine.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.Event;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Everyone connected to one world, and what each has been sent. */
public final class Audience {
    private record Unreadable(String error, String detail) {}

    private static final class Viewer {
        private final String playerId;
        private final FrameSink line;
        private final List<Answer> answers = new ArrayList<>(0);
        private @Nullable Event complaint;
        private byte @Nullable [] mine;
        private @Nullable String role;
        private byte @Nullable [] newRole;
        private long frames;

        Viewer(String playerId, FrameSink line) {
            this.playerId = playerId;
            this.line = line;
        }
    }

    private static final byte[] NULL = "null".getBytes(UTF_8);

    private final Map<String, Viewer> viewers = new LinkedHashMap<>(4);
    private final ViewChanges changes = new ViewChanges();

    /**
     * The line replaces the player's old one, and gets its first frame at the next {@link #publish}. But the later join
     * wins, since a proxy that has stalled may deliver a handshake long after its client gave it up.
     */
    public void connect(String playerId, FrameSink line) {
        if (hasLaterJoin(playerId, line)) {
            line.close(CloseCode.REPLACED);
            return;
        }
        close(playerId, CloseCode.REPLACED);
        viewers.put(playerId, new Viewer(playerId, line));
    }

    public boolean hasLaterJoin(String playerId, FrameSink line) {
        Viewer present = viewers.get(playerId);
        return present != null && present.line.joinNumber() > line.joinNumber();
    }

    /** Gives each viewer a role, which their next frame names if it is news. */
    public void assignRoles(UnaryOperator<String> roleOf) {
        for (Viewer viewer : viewers.values()) {
            String role = roleOf.apply(viewer.playerId);
            if (!role.equals(viewer.role)) {
                viewer.role = role;
                viewer.newRole = Json.VIEW.writeValueAsBytes(role);
            }
        }
    }

    public boolean isCurrent(String playerId, FrameSink line) {
        Viewer viewer = viewers.get(playerId);
        return viewer != null && viewer.line.equals(line);
    }

    public boolean has(String playerId) {
        return viewers.containsKey(playerId);
    }

    public Set<String> playerIds() {
        return viewers.keySet();
    }

    public boolean isEmpty() {
        return viewers.isEmpty();
    }

    public void drop(String playerId) {
        viewers.remove(playerId);
    }

    public void close(String playerId, CloseCode why) {
        Viewer viewer = viewers.remove(playerId);
        if (viewer != null) {
            viewer.line.close(why);
        }
    }

    public void closeAll(CloseCode why) {
        List.copyOf(viewers.keySet()).forEach(playerId -> close(playerId, why));
    }

    /** Queues what the sender of a frame is to be told about it. */
    public void reply(String playerId, ClientFrame frame, @Nullable Answer answer) {
        Viewer viewer = viewers.get(playerId);
        Refusal fault = frame.fault();
        if (viewer != null && answer != null && answer.id() > 0) {
            viewer.answers.add(answer);
        } else if (viewer != null && frame.unreadable() && fault != null) {
            viewer.complaint = Event.of(playerId, new Unreadable(fault.code(), fault.getMessage()));
        }
    }

    /** Sends at most one frame to each viewer, and returns how many went out. */
    public int publish(World world) {
        List<Event> events = world.takeEvents();
        if (viewers.isEmpty()) {
            return 0;
        }
        byte[] view = world.view();
        ViewChanges.Change change = changes.next(view);
        boolean sharable =
                world.type().ticks() && (events.isEmpty() || events.stream().allMatch(event -> event.to() == null));
        byte[] shared = null;
        int sent = 0;
        for (Viewer viewer : viewers.values()) {
            byte[] mine = world.mine(viewer.playerId);
            boolean sameMine = Arrays.equals(mine, viewer.mine);
            byte[] frame;
            if (viewer.frames == 0) {
                frame = first(world, viewer, mine, events);
            } else if (sharable && sameMine && viewer.answers.isEmpty() && viewer.complaint == null) {
                shared = shared == null ? later(world, viewer, change, mine, events) : shared;
                frame = shared;
            } else {
                frame = later(world, viewer, change, mine, events);
            }
            if (!sameMine) {
                viewer.mine = mine;
            }
            viewer.answers.clear();
            viewer.complaint = null;
            viewer.newRole = null;
            if (frame != null) {
                viewer.frames++;
                viewer.line.send(frame, view.length);
                sent++;
            }
        }
        return sent;
    }

    private static byte[] first(World world, Viewer viewer, byte @Nullable [] mine, List<Event> events) {
        Seat seat = world.seat(viewer.playerId);
        var answers = new LinkedHashSet<>(seat == null ? List.of() : seat.refusals());
        answers.addAll(viewer.answers);
        return begin(world, viewer, world.view().length)
                .putValue("you", viewer.playerId)
                .put("lastId", seat == null ? 0 : seat.lastId())
                .put("view", world.view())
                .put("mine", mine)
                .putAll("events", eventsFor(viewer, events))
                .putAll(
                        "answers",
                        encoded(answers.stream()
                                .sorted(Comparator.comparingLong(Answer::id))
                                .toList()))
                .end();
    }

    private static byte @Nullable [] later(
            World world, Viewer viewer, ViewChanges.@Nullable Change change, byte @Nullable [] mine, List<Event> all) {
        List<byte[]> events = eventsFor(viewer, all);
        boolean mineChanged = !Arrays.equals(mine, viewer.mine);
        if (change == null && !mineChanged && events.isEmpty() && viewer.answers.isEmpty() && viewer.newRole == null) {
            return null;
        }
        ObjectBytes frame = begin(world, viewer, change == null ? 0 : change.json().length);
        if (change != null) {
            frame.put(change.member(), change.json());
        }
        return frame.put("mine", mineChanged ? requireNonNullElse(mine, NULL) : null)
                .putAll("events", events)
                .putAll("answers", encoded(viewer.answers))
                .end();
    }

    private static ObjectBytes begin(World world, Viewer viewer, int expectedBytes) {
        // Where nothing ticks, a count shared by all would betray that someone else sent a secret command.
        return new ObjectBytes(expectedBytes)
                .put("tick", world.type().ticks() ? world.tick() : viewer.frames)
                .put("role", viewer.newRole);
    }

    private static List<byte[]> eventsFor(Viewer viewer, List<Event> events) {
        if (events.isEmpty() && viewer.complaint == null) {
            return List.of();
        }
        var theirs = new ArrayList<byte[]>();
        int room = Event.MAX_BYTES_PER_FRAME;
        for (Event event : events) {
            if ((event.to() == null || event.to().equals(viewer.playerId)) && event.json().length <= room) {
                theirs.add(event.json());
                room -= event.json().length;
            }
        }
        if (viewer.complaint != null) {
            theirs.add(viewer.complaint.json());
        }
        return theirs;
    }

    private static List<byte[]> encoded(List<Answer> answers) {
        if (answers.isEmpty()) {
            return List.of();
        }
        var encoded = new ArrayList<byte[]>(answers.size());
        for (Answer answer : answers) {
            encoded.add(
                    answer.error() == null
                            ? new ObjectBytes(0).put("id", answer.id()).end()
                            : Json.VIEW.writeValueAsBytes(answer));
        }
        return encoded;
    }
}
