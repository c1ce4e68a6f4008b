package dev.meanwhile.internal.host.live;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.world.Alarms;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.Seating;
import dev.meanwhile.internal.host.world.Watchdog;
import dev.meanwhile.internal.host.world.WorldJson;
import dev.meanwhile.internal.host.world.WorldMeters;
import dev.meanwhile.internal.host.world.WorldRegistry;
import dev.meanwhile.internal.host.world.WorldSettings;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** A room that is not stored. It shares an event loop with its sockets, so it takes no lock, and it never blocks. */
public final class LiveWorld extends HostedWorld implements TickScheduler.Room {

    @Component
    public record Factory(
            HostRuntime runtime,
            Alarms alarms,
            WorldRegistry registry,
            Watchdog watchdog,
            WorldMeters meters,
            WorldSettings settings,
            Seating seating,
            Timelines timelines,
            LiveCommands commands,
            RoomWriter writer,
            TickScheduler ticks) {

        /** Runs a world whose start has been written. */
        public void start(UUID id, World world, ScheduledExecutorService loop) {
            var room = new LiveWorld(id, world, loop, this);
            registry.getOrAdd(id, () -> room);
            if (room.type.ticks()) {
                loop.execute(() -> ticks.start(loop, room.type.tickLength(), room));
            }
            room.tell(new Input.Wake());
        }
    }

    private static final Logger log = LoggerFactory.getLogger(LiveWorld.class);
    private static final int MOST_UNDECIDED = 64;

    private final World world;
    private final ScheduledExecutorService loop;
    private final WorldRegistry registry;
    private final Watchdog watchdog;
    private final WorldMeters meters;
    private final WorldSettings settings;
    private final Seating seating;
    private final Timelines timelines;
    private final LiveCommands commands;
    private final RoomWriter writer;
    private final ReplayBuffer replay;

    /** Nobody sees a command's result before the next tick, and deciding it then fetches the room from memory once. */
    private final Queue<Input> undecided = new ArrayDeque<>(0);

    /** By player who is paying. Their next socket waits too, since its first frame must say what has been decided. */
    private final Map<String, Queue<Input>> behindPayment = new HashMap<>();

    /** Sockets that are open and not yet in the audience. */
    private final List<Connection> entering = new ArrayList<>(0);

    private final Set<String> dropped = new HashSet<>(0);

    private volatile Listing listed;
    private boolean overran;
    private boolean gone;

    private LiveWorld(UUID id, World world, ScheduledExecutorService loop, Factory from) {
        super(id, world.type(), from.runtime, from.alarms);
        this.world = world;
        this.loop = loop;
        registry = from.registry;
        watchdog = from.watchdog;
        meters = from.meters;
        settings = from.settings;
        seating = from.seating;
        timelines = from.timelines;
        commands = from.commands;
        writer = from.writer;
        replay = new ReplayBuffer(id, writer);
        listed = Listing.of(world);
    }

    /** @param assets those of a player who is being admitted */
    private byte[] dispatch(Input input, Timeline assets) {
        if (waitsForPayment(input)) {
            return DONE;
        } else if (input instanceof Input.Frame frame) {
            String playerId = frame.connection().playerId();
            if (isCurrent(frame.connection()) && !commands.decide(this, world, playerId, frame.message())) {
                behindPayment.put(playerId, new ArrayDeque<>());
            }
        } else if (input instanceof Input.Charged charged) {
            commands.decide(this, world, charged);
            requireNonNull(behindPayment.remove(charged.playerId())).forEach(this::dispatch);
        } else if (input instanceof Input.Admit admit) {
            return seating.admit(this, world, admit, assets);
        } else if (input instanceof Input.Connected connected) {
            connect(connected.connection());
        } else if (input instanceof Input.Disconnected disconnected) {
            disconnect(disconnected.connection());
        } else if (input instanceof Input.Leave leave) {
            byte[] answer = seating.leave(world, leave.playerId());
            dismiss(leave.playerId());
            return answer;
        } else if (input instanceof Input.ProfileChanged changed) {
            seating.updateProfile(world, changed.player());
        } else if (input instanceof Input.AssetsFetched fetched) {
            Time.follow(world, fetched.shared(), fetched.byPlayer());
            Time.catchUp(world, runtime.now(), settings.catchUpSteps());
        } else if (input instanceof Input.Inspect inspect) {
            return WorldJson.toOperator(id, world, online(), List.of(), inspect.secrets());
        } else if (input instanceof Input.End end) {
            end(world, end);
        } else if (input instanceof Input.Adopted adopted) {
            writer.adopt(id, adopted.replica());
            relist();
        } else if (input instanceof Input.Unstuck) {
            relist();
        }
        return DONE;
    }

    private void dispatch(Input input) {
        dispatch(input, Timeline.NOTHING);
    }

    /** A player whose queue is full loses their socket. */
    private boolean waitsForPayment(Input input) {
        if (behindPayment.isEmpty() || !(input instanceof Input.FromSocket from)) {
            return false;
        }
        Queue<Input> behind = behindPayment.get(from.connection().playerId());
        if (behind != null && behind.add(input) && behind.size() > settings.queue()) {
            from.connection().closeDiscarding(CloseCode.TOO_MANY_MESSAGES);
        }
        return behind != null;
    }

    /** A command that finds the queue full is decided at once, after those before it. */
    @Override
    public void received(Connection connection, byte[] message) {
        var frame = new Input.Frame(connection, message);
        if (!gone && type.ticks() && undecided.size() < MOST_UNDECIDED) {
            undecided.add(frame);
        } else {
            step(() -> dispatch(frame));
        }
    }

    @Override
    public void connected(Connection connection) {
        if (gone) {
            connection.close(ending);
        } else {
            entering.add(connection);
            step(() -> dispatch(new Input.Connected(connection)));
        }
    }

    @Override
    public void disconnected(Connection connection) {
        step(() -> dispatch(new Input.Disconnected(connection)));
    }

    @Override
    public void tell(Input input) {
        loop.execute(() -> step(() -> dispatch(input)));
    }

    @Override
    public Optional<byte[]> ask(Input.Request request) {
        Timeline assets = request instanceof Input.Admit admit
                ? timelines.personal(type, admit.player().id(), runtime.now())
                : Timeline.NOTHING;
        var answer = new CompletableFuture<Optional<byte[]>>();
        loop.execute(() -> {
            step(() -> {
                try {
                    answer.complete(Optional.of(dispatch(request, assets)));
                } catch (Refusal refusal) {
                    answer.completeExceptionally(refusal);
                } catch (RulesFailed failure) {
                    answer.completeExceptionally(Problems.rulesFailed());
                    throw failure;
                }
            });
            answer.complete(Optional.empty());
        });
        return waitFor(answer);
    }

    @Override
    public boolean tick() {
        if (gone) {
            return false;
        }
        Watchdog.Watch watch = watchdog.watch(type, this);
        try {
            decideReceived();
            long start = runtime.nanoTime();
            world.runTick();
            if (runtime.nanoTime() - start > type.tickLength().toNanos()) {
                overran();
            }
            publish(world);
            replay.add(world.takeReplayLines());
            if (world.hasEffects() || Listing.hasRoom(world) != listed.open() || world.finished()) {
                write();
            }
        } catch (RuntimeException failure) {
            fail(failure);
        } finally {
            watch.end();
        }
        return !gone;
    }

    @Override
    public void refreshAssets() {
        if (!staleAssets) {
            return;
        }
        staleAssets = false;
        try {
            Instant now = runtime.now();
            Timeline shared = timelines.shared(type, "", now);
            var byPlayer = new HashMap<String, Timeline>();
            listed.playerIds().forEach(playerId -> byPlayer.put(playerId, timelines.personal(type, playerId, now)));
            tell(new Input.AssetsFetched(shared, byPlayer));
        } catch (RuntimeException e) {
            staleAssets = true;
            throw e;
        }
    }

    @Override
    public void unload() {
        tell(new Input.End(false));
    }

    @Override
    public ScheduledExecutorService loop() {
        return loop;
    }

    @Override
    protected void stalled() {
        writer.stopMatching(id);
        tell(new Input.Unstuck());
    }

    @Override
    protected long progress() {
        return world.tick();
    }

    /** Brings the world up to date for an input, and then shows and writes what came of it. */
    private void step(Runnable input) {
        if (gone) {
            return;
        }
        Watchdog.Watch watch = watchdog.watch(type, this);
        try {
            decideReceived();
            Instant now = runtime.now();
            Time.catchUp(world, now, settings.catchUpSteps());
            input.run();
            Seating.expire(world, now);
            if (!type.ticks() || world.finished()) {
                publish(world);
            }
            setAlarm(Time.nextEvent(world, now));
            write();
        } catch (RuntimeException failure) {
            fail(failure);
        } finally {
            watch.end();
        }
    }

    private void decideReceived() {
        for (Input next = undecided.poll(); next != null; next = undecided.poll()) {
            dispatch(next);
        }
    }

    private void connect(Connection connection) {
        seating.connect(this, world, connection);
        audience().connect(connection.playerId(), connection);
        entering.remove(connection);
        dropped.remove(connection.playerId());
    }

    private void disconnect(Connection connection) {
        if (isCurrent(connection)) {
            dropped.add(connection.playerId());
        }
        seating.disconnect(this, world, connection);
        drop(connection);
    }

    private void write() {
        Listing before = listed;
        Listing listing = listing();
        listed = listing;
        replay.add(world.takeReplayToEnd());
        writer.write(id, world, listing.equals(before) ? null : listing);
        if (world.finished()) {
            forget();
        }
    }

    private void relist() {
        listed = listing();
        writer.write(id, world, listed);
    }

    /** A stranger is not matched with players who have all dropped, though a friend with the code may join them. */
    private Listing listing() {
        Listing listing = Listing.of(world);
        dropped.retainAll(listing.playerIds());
        return dropped.size() < listing.playerIds().size() ? listing : listing.unmatchable();
    }

    /** Whatever the cause, it must not reach the timer that ticks the other rooms. */
    private void fail(RuntimeException failure) {
        meters.failed(type, id, failure);
        ending = CloseCode.RULES_FAILED;
        closeSockets(ending);
        // Effects of the steps that went well are owed all the same.
        writer.write(id, world, Listing.ended(listed.playerIds()));
        forget();
    }

    private void forget() {
        gone = true;
        entering.forEach(connection -> connection.close(ending));
        setAlarm(Instant.MAX);
        registry.remove(this);
    }

    private void overran() {
        meters.overruns(type).increment();
        if (!overran) {
            log.warn("The rules of {} took longer than their tick in room {}", type.name(), id);
        }
        overran = true;
    }
}
