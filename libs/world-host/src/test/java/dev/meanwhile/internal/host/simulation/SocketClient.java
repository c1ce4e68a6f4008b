package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.host.simulation.SimulatedSockets.Socket;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;

/** Plays over a socket, and resumes as docs/reference/protocol.md says. When a live room ends, it starts another. */
final class SocketClient extends Client implements SimulatedSockets.Listener {
    private static final int MOST_UNANSWERED = 3;

    private final WorldType type;
    private final NavigableMap<Long, History.Command> unanswered = new TreeMap<>();
    private UUID world;
    private Socket socket;
    private boolean joining;
    private boolean greeted;
    private long lastId;
    private long waitingSince;

    /** @param world null for a live room */
    SocketClient(Cluster cluster, UUID playerId, WorldType type, UUID world) {
        super(cluster, playerId);
        this.type = type;
        this.world = world;
    }

    @Override
    void start() {
        join();
        afterThinking(this::play);
        soon(this::watchForSilence);
    }

    @Override
    public void frame(Socket from, JsonNode frame) {
        if (!from.equals(socket) || joining) {
            return;
        }
        JsonNode view = frame.has("view") ? frame.get("view") : frame.path("patch");
        cluster.history.shown(world, Logbook.entriesIn(view));
        for (JsonNode answer : frame.path("answers")) {
            History.Command command = unanswered.remove(answer.get("id").asLong());
            if (command != null) {
                waitingSince = cluster.events.nanos();
                decided(command, !answer.has("error"));
            }
        }
        if (!greeted) {
            greeted = true;
            resume(frame.get("lastId").asLong());
        }
    }

    @Override
    public void closed(Socket from, CloseCode why) {
        if (why == CloseCode.RULES_FAILED) {
            cluster.history.broken("a 500: a socket was closed as if the rules had failed");
        }
        if (from.equals(socket)) {
            greeted = false;
            after(Duration.ZERO, this::join);
        }
    }

    private void play() {
        if (greeted && !eager && cluster.dice.chance(0.08)) {
            join();
        }
        while (greeted && unanswered.size() < MOST_UNANSWERED && (eager || cluster.dice.chance(0.5))) {
            unanswered.put(++lastId, newCommand(world));
            send(lastId);
        }
        afterThinking(this::play);
    }

    private void watchForSilence() {
        boolean waiting = !greeted || !unanswered.isEmpty();
        if (waiting && cluster.events.nanos() - waitingSince > PATIENCE.toNanos()) {
            join();
        }
        soon(this::watchForSilence);
    }

    private void join() {
        if (!joining) {
            joining = true;
            greeted = false;
            askForTicket();
        }
    }

    private void askForTicket() {
        UUID wanted = world;
        Consumer<Problem> again = problem -> {
            if (!type.stored() && problem.code().equals("room_ended")) {
                world = null;
                unanswered.clear();
            }
            soon(this::askForTicket);
        };
        if (wanted == null) {
            cluster.request(
                    "a new room",
                    replica -> replica.create(type, playerId),
                    room -> {
                        world = room;
                        askForTicket();
                    },
                    again);
        } else {
            cluster.request("a join", replica -> replica.admit(wanted, playerId), this::dial, again);
        }
    }

    private void dial(String url) {
        Socket old = socket;
        socket = cluster.tickets.remove(url);
        joining = false;
        waitingSince = cluster.events.nanos();
        boolean late = cluster.faults.strikes(Fault.LATE, "a handshake");
        socket.dial(this, late ? cluster.faults.lateness() : cluster.latency());
        if (old != null) {
            abandon(old);
        }
    }

    /** Its last command races the new socket's handshake. It has no id, so nothing else can keep it out. */
    private void abandon(Socket old) {
        History.Command last = cluster.history.newCommand(playerId, world, Logbook.Kind.FREE);
        old.write(
                "{\"command\":" + last.json() + "}",
                cluster.dice.millis(0, 20),
                () -> cluster.history.settle(last, History.Fate.TO_BE_IGNORED));
        old.hangUp();
    }

    private void resume(long lastDecided) {
        Map<Long, History.Command> applied = unanswered.headMap(lastDecided, true);
        applied.values().forEach(command -> decided(command, true));
        applied.clear();
        unanswered.keySet().forEach(this::send);
    }

    private void send(long id) {
        if (id == unanswered.firstKey()) {
            waitingSince = cluster.events.nanos();
        }
        socket.write("{\"id\":" + id + ",\"command\":" + unanswered.get(id).json() + "}", cluster.latency(), () -> {});
    }
}
