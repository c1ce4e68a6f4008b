package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.protocol.FrameReader;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.platform.problems.Problems;
import io.netty.channel.EventLoop;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A room that is not stored. It shares an event loop with its sockets, so it takes no lock, and it never blocks. */
final class LiveWorld extends HostedWorld {
    private record Received(Connection from, byte[] message) {}

    private static final Logger log = LoggerFactory.getLogger(LiveWorld.class);
    private static final int MOST_UNDECIDED = 64;

    private final EventLoop loop;
    private final World world;
    private final FrameReader reader;
    private final Payments payments;
    private final ReplayBuffer recording;
    /** Nobody sees a command's result before the next tick, and deciding it then fetches the room from memory once. */
    private final Queue<Received> undecided = new ArrayDeque<>(0);

    /** Sockets that are open and not yet in the audience. */
    private final List<Connection> entering = new ArrayList<>(0);

    private final Set<String> dropped = new HashSet<>(0);
    private volatile List<String> seated;
    private boolean overran;
    private boolean gone;

    /** For a world whose start has been written. */
    LiveWorld(UUID id, World world, Host host, EventLoop loop) {
        super(id, world.type(), host);
        this.world = world;
        this.loop = loop;
        reader = host.loaded().reader(type);
        payments = new Payments(this, world);
        recording = new ReplayBuffer(id, host);
        listed = Listing.of(world);
        seated = listed.playerIds();
    }

    void start() {
        later(() -> {
            if (type.ticks()) {
                host.tickers().start(loop, this);
            }
        });
    }

    /** False once the room is gone. */
    boolean tick() {
        if (gone) {
            return false;
        }
        Watchdog.Watch watch = host.watchdog().watch(type, this);
        try {
            decideReceived();
            long start = System.nanoTime();
            world.runTick();
            if (System.nanoTime() - start > type.tickLength().toNanos()) {
                overran();
            }
            publish(world);
            recording.add(world.takeReplayLines());
            if (world.hasEffects()
                    || Listing.hasRoom(world) != requireNonNull(listed).open()
                    || world.finished()) {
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
    public EventLoop loop() {
        return loop;
    }

    @Override
    public void connected(Connection connection) {
        if (gone) {
            connection.close(ending);
        } else {
            entering.add(connection);
            now(() -> payments.inTurn(connection, () -> {
                enter(world, connection);
                entering.remove(connection);
                dropped.remove(connection.playerId());
            }));
        }
    }

    @Override
    public void received(Connection connection, byte[] message) {
        if (gone) {
            return;
        }
        var received = new Received(connection, message);
        if (type.ticks() && undecided.size() < MOST_UNDECIDED) {
            undecided.add(received);
        } else {
            now(() -> decide(received));
        }
    }

    @Override
    public void disconnected(Connection connection) {
        now(() -> payments.inTurn(connection, () -> {
            if (isCurrent(connection)) {
                dropped.add(connection.playerId());
            }
            exit(world, connection);
        }));
    }

    @Override
    Optional<byte[]> ask(Request request) {
        Timeline personal = timelineFor(request, host.clock().instant());
        var answer = new CompletableFuture<Optional<byte[]>>();
        loop.execute(() -> {
            now(() -> {
                try {
                    answer.complete(Optional.of(answer(world, request, personal)));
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
    void wake() {
        later(() -> {});
    }

    @Override
    void refreshFiles() {
        staleFiles = false;
        try {
            Instant now = host.clock().instant();
            Timeline shared = host.timelines().shared(type, "", now);
            var personal = new HashMap<String, Timeline>();
            seated.forEach(playerId -> personal.put(playerId, host.timelines().personal(type, playerId, now)));
            later(() -> {
                Time.follow(world, shared, personal);
                Time.catchUp(world, host.clock().instant(), host.settings().catchUpSteps());
            });
        } catch (RuntimeException e) {
            staleFiles = true;
            throw e;
        }
    }

    @Override
    void profileChanged(Player player) {
        later(() -> updateProfile(world, player));
    }

    @Override
    void unload() {
        later(world::finish);
    }

    @Override
    void whenSafe(Runnable reveal) {
        reveal.run();
    }

    @Override
    long progress() {
        return world.tick();
    }

    /** A stranger is not matched with players who have all dropped, though a friend with the code may join them. */
    @Override
    Listing listing(World present) {
        Listing listing = Listing.of(present);
        dropped.retainAll(listing.playerIds());
        return dropped.size() < listing.playerIds().size() ? listing : listing.unmatchable();
    }

    /** Keeps strangers away from a room whose loop is stuck, until the loop runs again. */
    void stopMatching() {
        host.writeBehind().write(() -> host.rows().stopMatching(id));
        later(() -> listed = null);
    }

    /** Says again that this replica runs the room, after it was taken for dead. */
    void relist(UUID replica) {
        later(() -> {
            host.writeBehind().write(() -> host.rows().adopt(id, replica));
            listed = null;
        });
    }

    void later(Runnable input) {
        loop.execute(() -> now(input));
    }

    private void now(Runnable input) {
        if (gone) {
            return;
        }
        Watchdog.Watch watch = host.watchdog().watch(type, this);
        try {
            decideReceived();
            Instant now = host.clock().instant();
            Time.catchUp(world, now, host.settings().catchUpSteps());
            input.run();
            tidy(world, now);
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
        for (Received next = undecided.poll(); next != null; next = undecided.poll()) {
            decide(next);
        }
    }

    private void decide(Received received) {
        Connection from = received.from();
        payments.inTurn(from, () -> {
            if (isCurrent(from)) {
                payments.decide(from.playerId(), reader.read(received.message()));
            }
        });
    }

    private void write() {
        Report report = report(world);
        seated = requireNonNull(listed).playerIds();
        recording.add(report.inputs());
        if (report.listing() != null || !report.messages().isEmpty()) {
            host.writeBehind().write(() -> host.commits().announce(report));
        }
        if (world.finished()) {
            forget();
        }
    }

    /** Whatever the cause, it must not reach the timer that ticks the other rooms. */
    private void fail(RuntimeException failure) {
        host.meters().failed(this, failure);
        ending = CloseCode.RULES_FAILED;
        closeSockets(ending);
        // Effects of the steps that went well are owed all the same.
        var report = new Report(id, type, host.effects().take(id, world), 0, List.of(), Listing.ended(seated));
        host.writeBehind().write(() -> host.commits().announce(report));
        forget();
    }

    private void forget() {
        gone = true;
        entering.forEach(connection -> connection.close(ending));
        setAlarm(Instant.MAX);
        host.loaded().remove(this);
    }

    private void overran() {
        host.meters().overruns(type).increment();
        if (!overran) {
            log.warn("The rules of {} took longer than their tick in room {}", type.name(), id);
        }
        overran = true;
    }
}
