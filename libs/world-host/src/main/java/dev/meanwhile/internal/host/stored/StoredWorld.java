package dev.meanwhile.internal.host.stored;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.stored.InputQueue.Entry;
import dev.meanwhile.internal.host.world.Alarms;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.Seating;
import dev.meanwhile.internal.host.world.Watchdog;
import dev.meanwhile.internal.host.world.WorldMeters;
import dev.meanwhile.internal.host.world.WorldRegistry;
import dev.meanwhile.internal.host.world.WorldSettings;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * A city or a stored room. A worker takes it round by round: catch up, {@linkplain Dispatcher apply} what is queued,
 * commit once, and only then answer and send frames. After any failure the copy in memory is thrown away, since the
 * stored one is the truth.
 */
public final class StoredWorld extends HostedWorld {

    @Component
    public record Factory(
            HostRuntime runtime,
            Alarms alarms,
            WorldRegistry registry,
            Watchdog watchdog,
            WorldMeters meters,
            WorldSettings settings,
            WorldLoader loader,
            Dispatcher dispatcher,
            Committer committer) {

        /** It claims and loads the world for its first input. */
        public HostedWorld create(UUID id, WorldType type) {
            return new StoredWorld(id, type, this);
        }
    }

    private static final int INPUTS_PER_COMMIT = 100;

    private final WorldRegistry registry;
    private final Watchdog watchdog;
    private final WorldMeters meters;
    private final WorldSettings settings;
    private final WorldLoader loader;
    private final Dispatcher dispatcher;
    private final Committer committer;
    private final InputQueue queue = new InputQueue();

    private volatile boolean upToDate;
    private volatile boolean unloading;
    private volatile boolean staleProfiles;
    private WorldStore.@Nullable Claim claim;
    private @Nullable WorkingCopy copy;
    private long inputsBegun;
    private long usedAtMillis;

    /** After rules failed, this many inputs get a commit each, to find the one that did it. */
    private int suspects;

    private StoredWorld(UUID id, WorldType type, Factory from) {
        super(id, type, from.runtime, from.alarms);
        registry = from.registry;
        watchdog = from.watchdog;
        meters = from.meters;
        settings = from.settings;
        loader = from.loader;
        dispatcher = from.dispatcher;
        committer = from.committer;
    }

    /** A request that finds the queue full is refused. */
    @Override
    public Optional<byte[]> ask(Input.Request request) {
        var answer = new CompletableFuture<Optional<byte[]>>();
        int limit = settings.queue();
        return switch (offer(new Entry(request, answer, runtime.nanoTime(), false), limit)) {
            case FIRST, QUEUED -> waitFor(answer);
            case FULL -> throw Problem.unavailable("busy", limit + " requests are waiting here already. Try again.");
            case CLOSED -> Optional.empty();
        };
    }

    /** These are never lost to a full queue: it keeps only each player's newest profile, and a socket closes once. */
    @Override
    public void tell(Input input) {
        offer(input instanceof Input.Wake ? null : entryOf(input), Integer.MAX_VALUE);
    }

    @Override
    public void connected(Connection connection) {
        offerOrClose(new Input.Connected(connection));
    }

    @Override
    public void received(Connection connection, byte[] message) {
        offerOrClose(new Input.Frame(connection, message));
    }

    @Override
    public void disconnected(Connection connection) {
        tell(new Input.Disconnected(connection));
    }

    @Override
    public void refreshAssets() {
        if (staleAssets) {
            ask(new Input.Wake());
        }
    }

    @Override
    public void unload() {
        unloading = true;
        tell(new Input.Wake());
    }

    @Override
    public @Nullable ScheduledExecutorService loop() {
        return null;
    }

    @Override
    protected long progress() {
        WorkingCopy present = copy;
        return inputsBegun + (present == null ? 0 : present.world.tick());
    }

    /** A socket that finds the queue full is closed, and its client joins again. */
    private void offerOrClose(Input.FromSocket input) {
        InputQueue.Offer offer = offer(entryOf(input), settings.queue());
        if (offer == InputQueue.Offer.FULL || offer == InputQueue.Offer.CLOSED) {
            input.connection().closeDiscarding(CloseCode.JOIN_AGAIN);
        }
    }

    private Entry entryOf(Input input) {
        return new Entry(input, null, runtime.nanoTime(), false);
    }

    private InputQueue.Offer offer(@Nullable Entry entry, int limit) {
        InputQueue.Offer offer = queue.offer(entry, limit);
        if (offer == InputQueue.Offer.FIRST) {
            scheduleRound();
        }
        return offer;
    }

    private void scheduleRound() {
        (upToDate && !staleAssets && !staleProfiles ? runtime.writers() : runtime.loaders()).execute(this::round);
    }

    private void round() {
        List<Entry> entries = queue.take(suspects > 0 ? 1 : INPUTS_PER_COMMIT);
        suspects = Math.max(0, suspects - 1);
        Watchdog.Watch watch = watchdog.watch(type, this);
        try {
            if (!unloading && ensureClaim()) {
                run(entries);
            } else {
                queue.putBack(entries);
                close(null);
            }
        } catch (RuntimeException | Error e) {
            if (e instanceof RulesFailed failure) {
                meters.failed(type, id, failure);
            }
            queue.putBack(entries);
            close(e instanceof RulesFailed ? Problems.rulesFailed() : Problems.of(e));
        } finally {
            watch.end();
        }
        if (queue.more()) {
            scheduleRound();
        }
    }

    /** False if another replica owns the world, or may by now. */
    private boolean ensureClaim() {
        if (claim != null) {
            return loader.holds(claim);
        }
        claim = loader.claim(id, type).orElse(null);
        return claim != null;
    }

    private void run(List<Entry> entries) {
        Instant now = runtime.now();
        var batch = new Batch(this, catchUp(now));
        World world = batch.copy.world;
        if (!upToDate) {
            committer.commit(requireNonNull(claim), batch, now, Time.nextEvent(world, now), true);
            postpone(entries);
            return;
        }
        Instant nextEvent;
        try {
            entries.forEach(entry -> apply(batch, entry));
            Seating.expire(world, now);
            nextEvent = Time.nextEvent(world, now);
            committer.commit(requireNonNull(claim), batch, now, nextEvent, false);
        } catch (RuntimeException | Error e) {
            committer.abandon(batch);
            if (e instanceof RulesFailed failure && !entries.isEmpty()) {
                isolate(entries, failure);
                return;
            }
            throw e;
        }
        batch.afterCommit.forEach(Runnable::run);
        if (type.has(Policy.COMMANDED_BY_INVITATION)) {
            audience().assignRoles(batch.copy::roleOf);
        }
        publish(world);
        world.rest();
        rest(now, nextEvent);
    }

    private WorkingCopy catchUp(Instant now) {
        boolean loading = copy == null;
        long start = runtime.nanoTime();
        if (copy == null) {
            staleAssets = false;
            copy = loader.load(requireNonNull(claim), type);
            copy.world.watched(watched);
            staleProfiles = true;
        } else if (staleAssets) {
            staleAssets = false;
            loader.renewAssets(copy.world, now);
        }
        upToDate = Time.catchUp(copy.world, now, settings.catchUpSteps());
        if (loading) {
            meters.catchUp.record(runtime.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
        if (upToDate && staleProfiles) {
            staleProfiles = false;
            if (!loader.renewProfiles(copy.world, now)) {
                registry.whenProfilesAreBack(this, () -> {
                    staleProfiles = true;
                    tell(new Input.Wake());
                });
            }
        }
        return copy;
    }

    private void apply(Batch batch, Entry entry) {
        inputsBegun++;
        if (entry.reply() != null && !(entry.input() instanceof Input.Wake)) {
            usedAtMillis = runtime.now().toEpochMilli();
        }
        dispatcher.apply(batch, entry);
    }

    /** Callers are told to come back, and the other inputs wait. */
    private void postpone(List<Entry> entries) {
        var problem = Problem.unavailable("catching_up", "The game is catching up on a long absence. Try again.");
        entries.stream().filter(entry -> entry.reply() != null).forEach(entry -> entry.fail(problem));
        queue.putBack(entries.stream().filter(entry -> entry.reply() == null).toList());
        usedAtMillis = runtime.now().toEpochMilli();
    }

    /** Loads the world again and repeats the inputs one by one, so that only the one that broke the rules fails. */
    private void isolate(List<Entry> entries, RulesFailed failure) {
        copy = null;
        upToDate = false;
        if (entries.size() > 1) {
            suspects = entries.size();
            queue.putBack(entries);
            return;
        }
        meters.failed(type, id, failure);
        Entry culprit = entries.get(0);
        if (culprit.input() instanceof Input.Frame frame && !culprit.rulesFailed()) {
            queue.putBack(List.of(new Entry(frame, null, culprit.queuedNanos(), true)));
            return;
        }
        if (culprit.input() instanceof Input.Disconnected disconnected) {
            drop(disconnected.connection());
        }
        culprit.fail(Problems.rulesFailed());
        queue.putBack(List.of());
    }

    private void rest(Instant now, Instant nextEvent) {
        usedAtMillis = watched ? now.toEpochMilli() : usedAtMillis;
        Instant idleAt = Instant.ofEpochMilli(usedAtMillis).plus(settings.unloadAfter());
        if (!watched && !idleAt.isAfter(now) && queue.closeIfEmpty()) {
            close(null);
        } else {
            setAlarm(Time.min(nextEvent, watched ? Instant.MAX : idleAt));
        }
    }

    /** @param problem what those who wait are told; without one, they are sent to look for the world again */
    private void close(@Nullable Problem problem) {
        List<Entry> undone = queue.close();
        copy = null;
        setAlarm(Instant.MAX);
        if (claim != null) {
            loader.release(claim);
        }
        registry.remove(this);
        closeSockets(problem != null && problem.status() == 500 ? CloseCode.RULES_FAILED : CloseCode.JOIN_AGAIN);
        for (Entry entry : undone) {
            if (problem != null) {
                entry.fail(problem);
            } else if (entry.reply() != null) {
                entry.reply().complete(Optional.empty());
            } else if (entry.input() instanceof Input.Connected connected) {
                connected.connection().close(CloseCode.JOIN_AGAIN);
            }
        }
    }
}
