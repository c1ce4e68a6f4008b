package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Runs a game's rules. It has one writer, who takes its output and decides when that may be shown. */
public final class World {
    public static final int MAX_VIEW_BYTES = 1 << 20;

    final WorldType type;
    final Header header;
    Object state;
    AssetVersion served = AssetVersion.NOTHING;
    Timeline timeline = Timeline.NOTHING;
    boolean watched;
    boolean changed;
    Predicate<String> payees = Names::isPlayerId;

    @Nullable
    LateRefusals lateRefusals;

    private String lastSender = "";
    private @Nullable Object lastCommand;
    private boolean replayEnded;
    private @Nullable Output output;
    private final Views views = new Views(this);

    World(WorldType type, Header header, Object state) {
        this.type = type;
        this.header = header;
        this.state = state;
        replayEnded = header.finished;
    }

    /** @param servedFrom the point of the timeline that the world starts on: now, or a change that is moments away */
    public static World start(
            WorldType type, long seed, Instant now, Options options, Timeline timeline, Instant servedFrom) {
        var header = new Header();
        header.type = type.name();
        header.seed = seed;
        header.options = options;
        header.startedAt = now.truncatedTo(ChronoUnit.MILLIS);
        header.servedFrom = servedFrom;
        var world = new World(type, header, new Object());
        world.timeline = timeline;
        world.served = timeline.at(servedFrom);
        header.hashes = world.served.hashes();
        world.call(
                step -> world.state = requireNonNull(type.rules().start(step), "start returned null"),
                CallReason.OTHER);
        world.record(new ReplayLine.Start(
                0, Replay.FORMAT, type.name(), Long.toString(seed), header.startedAt, options, header.hashes));
        return world;
    }

    public WorldType type() {
        return type;
    }

    public long seed() {
        return header.seed;
    }

    /** Ticks in a room that ticks, and otherwise the age in seconds. */
    public long tick() {
        return header.tick;
    }

    public Object state() {
        return state;
    }

    public boolean finished() {
        return header.finished;
    }

    public Collection<Seat> seats() {
        return header.seats.values();
    }

    public @Nullable Seat seat(String playerId) {
        return header.seats.get(playerId);
    }

    /** The owner of an {@linkplain Policy#OWNED owned} world has its first seat. */
    public String ownerId() {
        return header.seats.keySet().iterator().next();
    }

    public boolean isOwner(String playerId) {
        return type.has(Policy.OWNED) && ownerId().equals(playerId);
    }

    public long secondsUnseen() {
        return header.tick - header.seenAt;
    }

    /** Whether the rules would let another player in, were there a seat. */
    public boolean open() {
        return !header.finished && ask(() -> type.rules().open(state));
    }

    /** Seats a player, or throws a {@link Refusal}. */
    public void join(Player player, Timeline theirs, Instant now) {
        Refusal.unless(!header.finished, "room_ended", "This game is over.");
        Refusal.unless(seats().size() < type.seats(), "room_full", "Every seat is taken.");
        Refusal.unless(open(), "room_closed", "This game takes no more players.");
        var seat = new Seat(player);
        seat.lastId = header.lastIdOfFormer(player.id());
        seat.timeline = theirs;
        seat.serve(theirs.at(now));
        header.seats.put(player.id(), seat);
        try {
            RefusableCalls.join(this, player);
        } catch (Refusal refusal) {
            header.seats.remove(player.id());
            throw refusal;
        }
        record(new ReplayLine.Join(header.tick, player, seat.hashes));
    }

    public void leave(String playerId) {
        Seat seat = seat(playerId);
        if (seat != null) {
            run(step -> type.rules().leave(state, seat.player, step));
            header.seats.remove(playerId);
            if (!type.stored()) {
                header.rememberFormer(seat);
            }
            record(new ReplayLine.Leave(header.tick, playerId));
        }
    }

    public void presence(Seat seat, boolean online) {
        run(step -> type.rules().presence(state, seat.player, online, step));
        record(new ReplayLine.Presence(header.tick, seat.player.id(), online));
    }

    public void hold(Seat seat, @Nullable Instant until) {
        changed |= !Objects.equals(seat.heldUntil(), until);
        seat.holdUntil(until);
    }

    /** Tells the rules of a seated player's new profile or files, if either is news. Their options stay. */
    public void update(Seat seat, Player profile, Timeline theirs, Instant now) {
        Player player = profile.withOptions(seat.player.options());
        AssetVersion files = theirs.at(now);
        boolean news = !player.equals(seat.player) || !files.hashes().equals(seat.hashes);
        seat.player = player;
        seat.timeline = theirs;
        seat.serve(files);
        if (news) {
            run(step -> type.rules().update(state, player, step));
            record(new ReplayLine.Update(header.tick, player, seat.hashes));
        }
    }

    public void update(Seat seat, Player profile, Instant now) {
        update(seat, profile, seat.timeline, now);
    }

    /** The one path of every command: prices it, charges, applies it and settles the charge. Throws its {@link Refusal}. */
    public void command(String playerId, Object command, Ledger ledger) {
        Seat seat = seat(playerId);
        if (seat == null) {
            throw new Refusal("spectator", "Only a player with a seat can send commands.");
        }
        Refusal.unless(!header.finished, "room_ended", "This game is over.");
        lastSender = playerId;
        lastCommand = command;
        RefusableCalls.command(this, seat.player, command, ledger);
        record(new ReplayLine.Command(header.tick, header.numberOf(seat), command));
    }

    /** Decides a numbered command once. Null if it was decided before. */
    public @Nullable Answer decide(String playerId, ClientFrame frame, Ledger ledger) {
        Seat seat = seat(playerId);
        if (seat != null && frame.id() > 0 && frame.id() <= seat.lastId()) {
            return null;
        }
        Answer answer;
        try {
            command(playerId, frame.commandOrThrow(), ledger);
            answer = new Answer(frame.id(), null, null);
        } catch (Refusal refusal) {
            answer = new Answer(frame.id(), refusal.code(), refusal.getMessage());
        }
        if (seat != null && frame.id() > 0) {
            seat.decided(answer);
            changed = true;
        }
        return answer;
    }

    public void runTick() {
        if (!header.finished) {
            header.tick++;
            run(step -> type.rules().tick(state, step));
        }
    }

    /** Ends a room whatever its rules think. */
    public void finish() {
        changed |= !header.finished;
        header.finished = true;
    }

    /** The owner of a city is looking at it. */
    public void seen() {
        var simulation = type.simulation();
        if (simulation != null) {
            run(step -> simulation.seen(state));
        }
        header.seenAt = header.tick;
        changed = true;
    }

    /** What happened since {@link #seen}, and in how many {@code seconds}. */
    public ObjectNode away() {
        ObjectNode away = Json.VIEW.createObjectNode().put("seconds", secondsUnseen());
        return ask(() -> {
            var simulation = type.simulation();
            Object summary = simulation == null ? null : simulation.away(state);
            return summary == null ? away : away.setAll(Json.VIEW.<ObjectNode>valueToTree(summary));
        });
    }

    /** The public view as JSON, encoded once until the world changes or {@linkplain #rest rests}. */
    public byte[] view() {
        return views.everyone();
    }

    public byte @Nullable [] mine(String playerId) {
        Seat seat = seat(playerId);
        return seat == null ? null : views.mine(seat);
    }

    /** Events are only encoded while someone is there to get them. */
    public void watched(boolean anyone) {
        watched = anyone;
    }

    /** Whom a command may award something, where ids are not a platform's. */
    public void payees(Predicate<String> isPlayer) {
        payees = isPlayer;
    }

    /** Checks every refusal, in any kind of world. */
    public void lateRefusals(@Nullable LateRefusals listener) {
        lateRefusals = listener;
    }

    /** Whether anything happened that time alone would not bring about again. Asking resets it. */
    public boolean takeChanged() {
        boolean was = changed;
        changed = false;
        return was;
    }

    public boolean hasEffects() {
        return output != null && !output.effects.isEmpty();
    }

    public List<Effect> takeEffects() {
        return output == null ? List.of() : Output.take(output.effects);
    }

    public List<Event> takeEvents() {
        return output == null ? List.of() : output.takeEvents();
    }

    /** The new lines of the replay. */
    public List<ReplayLine> takeReplayLines() {
        return output == null ? List.of() : Output.take(output.replayLines);
    }

    /** As {@link #takeReplayLines}, followed once by the last line if the world has finished. */
    public List<ReplayLine> takeReplayToEnd() {
        if (header.finished && type.recorded() && !replayEnded) {
            output().replayLines.add(end());
        }
        return takeReplayLines();
    }

    /** The last line of the replay. */
    public ReplayLine.End end() {
        replayEnded = header.finished;
        return new ReplayLine.End(header.tick, Json.VIEW.readTree(view()));
    }

    /** Frees what an idle world does not need. */
    public void rest() {
        lastCommand = null;
        views.forget();
        output = output == null || output.isEmpty() ? null : output;
    }

    Output output() {
        output = output == null ? new Output() : output;
        return output;
    }

    void record(ReplayLine input) {
        changed = true;
        if (type.recorded() && !replayEnded) {
            output().replayLines.add(input);
        }
    }

    /** Calls rules that cannot refuse. Those of a finished world are left alone. */
    void run(Consumer<Step> rules) {
        run(rules, CallReason.OTHER);
    }

    void run(Consumer<Step> rules, CallReason reason) {
        try {
            if (!header.finished) {
                call(rules, reason);
            }
        } catch (Refusal outOfPlace) {
            throw failure(outOfPlace);
        }
    }

    <T> T ask(Supplier<T> rules) {
        try {
            return rules.get();
        } catch (RuntimeException | Error e) {
            throw failure(e);
        }
    }

    /** The state has been read back from JSON. */
    void opened() {
        views.forget();
        ask(() -> {
            type.rules().opened(state, new WorldStep(this, CallReason.SETTLE));
            return state;
        });
    }

    RulesFailed failure(Throwable cause) {
        return lastCommand == null
                ? new RulesFailed(type, cause)
                : new RulesFailed(type, lastSender, lastCommand, cause);
    }

    void call(Consumer<Step> rules, CallReason reason) {
        var step = new WorldStep(this, reason);
        views.forget();
        try {
            rules.accept(step);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException | Error e) {
            throw failure(e);
        }
        step.keep();
    }
}
