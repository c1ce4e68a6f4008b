package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import io.netty.channel.EventLoop;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;

/**
 * A city or a stored room. A worker takes it round by round: catch up, apply what is queued, commit once, and only then
 * answer and send frames. After any failure the copy in memory is thrown away, since the stored one is the truth.
 */
final class StoredWorld extends HostedWorld {
    private static final Logger log = LoggerFactory.getLogger(StoredWorld.class);
    private static final int TASKS_PER_COMMIT = 100;

    private final InputQueue inbox = new InputQueue();
    private volatile WorldRows.@Nullable Claim claim;
    private volatile boolean upToDate;
    private volatile boolean unloading;
    private volatile boolean staleProfiles;
    private @Nullable World world;
    private @Nullable Batch batch;
    private Invitations invitations = new Invitations(List.of());
    private long tasksBegun;
    private long storedOnDay;
    private long usedAtMillis;
    private Instant storedWakeAt = Instant.MIN;
    /** After rules failed, this many tasks get a commit each, to find the one that did it. */
    private int suspects;

    StoredWorld(UUID id, WorldType type, Host host) {
        super(id, type, host);
    }

    /** Cities wait until someone looks; a room's deadline concerns other players, so a replica wakes it. */
    static Instant wakeAt(WorldType type, Instant nextEvent) {
        return type.city() ? Instant.MAX : nextEvent;
    }

    boolean lostLease() {
        WorldRows.Claim held = claim;
        return held != null && !host.replica().holds(held.owner());
    }

    @Override
    public @Nullable EventLoop loop() {
        return null;
    }

    @Override
    public void connected(Connection connection) {
        offerOrClose(new Task.Enter(connection), connection);
    }

    @Override
    public void received(Connection connection, byte[] message) {
        offerOrClose(
                new Task.Send(connection, host.loaded().reader(type).read(message), System.nanoTime()), connection);
    }

    @Override
    public void disconnected(Connection connection) {
        offer(new Task.Exit(connection), Integer.MAX_VALUE);
    }

    @Override
    Optional<byte[]> ask(Request request) {
        var answer = new CompletableFuture<Optional<byte[]>>();
        int limit = host.settings().queue();
        return switch (offer(new Task.Ask(request, answer), limit)) {
            case FIRST, QUEUED -> waitFor(answer);
            case FULL -> throw Problem.unavailable("busy", limit + " requests are waiting here already. Try again.");
            case CLOSED -> Optional.empty();
        };
    }

    @Override
    void wake() {
        offer(null, 0);
    }

    @Override
    void refreshFiles() {
        ask(new Request.Wake());
    }

    @Override
    void profileChanged(Player player) {
        // A mute must not be lost to a full queue, which keeps only each player's newest profile.
        offer(new Task.Update(player), Integer.MAX_VALUE);
    }

    void renewProfiles() {
        host.loaded().lackingProfiles().remove(this);
        staleProfiles = true;
        wake();
    }

    @Override
    void unload() {
        unloading = true;
        wake();
    }

    @Override
    void whenSafe(Runnable reveal) {
        requireNonNull(batch).afterCommit.add(reveal);
    }

    @Override
    long progress() {
        World present = world;
        return tasksBegun + (present == null ? 0 : present.tick());
    }

    @Override
    Listing listing(World present) {
        return Listing.of(present).withInvited(invitations.playerIds());
    }

    private void offerOrClose(Task task, Connection connection) {
        InputQueue.Offer receipt = offer(task, host.settings().queue());
        if (receipt == InputQueue.Offer.FULL || receipt == InputQueue.Offer.CLOSED) {
            connection.closeDiscarding(CloseCode.JOIN_AGAIN);
        }
    }

    private InputQueue.Offer offer(@Nullable Task task, int limit) {
        InputQueue.Offer receipt = inbox.offer(task, limit);
        if (receipt == InputQueue.Offer.FIRST) {
            attend();
        }
        return receipt;
    }

    private void attend() {
        (upToDate && !staleFiles && !staleProfiles ? host.workers().writers : host.workers().loaders)
                .execute(this::round);
    }

    private void round() {
        List<Task> tasks = inbox.take(suspects > 0 ? 1 : TASKS_PER_COMMIT);
        suspects = Math.max(0, suspects - 1);
        batch = new Batch();
        Watchdog.Watch watch = host.watchdog().watch(type, this);
        try {
            if (unloading || lostLease() || !ensureClaim()) {
                inbox.putBack(tasks);
                leave(inbox.close(), null);
            } else {
                run(tasks);
            }
        } catch (RuntimeException | Error e) {
            if (e instanceof RulesFailed failure) {
                host.meters().failed(this, failure);
            }
            batch.receipts.forEach(host.charges()::refund);
            inbox.putBack(tasks);
            leave(inbox.close(), e instanceof RulesFailed ? Problems.rulesFailed() : Problems.of(e));
        } finally {
            watch.end();
        }
        batch = null;
        if (inbox.more()) {
            attend();
        }
    }

    private boolean ensureClaim() {
        if (claim == null) {
            claim = host.rows().claim(id, type, host.replica().id()).orElse(null);
        }
        return claim != null;
    }

    private void run(List<Task> tasks) {
        Instant now = host.clock().instant();
        World present = catchUp(now);
        if (!upToDate) {
            commit(present, now, Time.nextEvent(present, now));
            postpone(tasks);
            return;
        }
        Instant nextEvent;
        try {
            apply(present, tasks);
            tidy(present, now);
            nextEvent = Time.nextEvent(present, now);
            commit(present, now, nextEvent);
        } catch (RulesFailed failure) {
            if (tasks.isEmpty()) {
                throw failure;
            }
            isolate(tasks, failure);
            return;
        }
        requireNonNull(batch).afterCommit.forEach(Runnable::run);
        if (type.city()) {
            audience().assignRoles(playerId -> invitations.roleOf(present, playerId));
        }
        publish(present);
        present.rest();
        rest(now, nextEvent);
    }

    private World catchUp(Instant now) {
        boolean loading = world == null;
        long start = System.nanoTime();
        if (world == null) {
            world = load();
        } else if (staleFiles) {
            staleFiles = false;
            host.timelines().renew(world, now);
        }
        upToDate = Time.catchUp(world, now, host.settings().catchUpSteps());
        if (loading) {
            host.meters().catchUp.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
        }
        if (upToDate && staleProfiles) {
            staleProfiles = false;
            if (!host.profiles().renew(world, now)) {
                host.loaded().lackingProfiles().add(this);
            }
        }
        return world;
    }

    private World load() {
        staleFiles = false;
        WorldRows.Stored stored = host.rows().read(id).orElseThrow(host.kind()::notFound);
        if (stored.epoch() != requireNonNull(claim).epoch()) {
            throw host.kind().moving();
        }
        World loaded = host.timelines().open(type, stored.state());
        loaded.watched(watched);
        staleProfiles = true;
        if (type.city()) {
            invitations = new Invitations(host.invitations().to(id).stream()
                    .map(invitation -> invitation.playerId().toString())
                    .toList());
        }
        listed = listing(loaded);
        journalParts = stored.journalParts();
        storedOnDay = dayOf(stored.updatedAt());
        storedWakeAt = type.city() ? Instant.MAX : Instant.MIN;
        return loaded;
    }

    private void apply(World present, List<Task> tasks) {
        var runner = new TaskRunner(this, present, invitations, requireNonNull(batch));
        for (Task task : tasks) {
            tasksBegun++;
            if (task instanceof Task.Ask ask && !(ask.request() instanceof Request.Wake)) {
                usedAtMillis = host.clock().millis();
            }
            runner.run(task);
        }
    }

    private void commit(World present, Instant now, Instant nextEvent) {
        Batch pending = requireNonNull(batch);
        Report report = report(present);
        Instant wakeAt = wakeAt(type, nextEvent);
        boolean changed = present.takeChanged() || !upToDate || !wakeAt.equals(storedWakeAt);
        if (changed || !report.isEmpty() || !pending.outcomes.isEmpty()) {
            // A state that cannot be shown must not be stored.
            present.view();
            present.seats().forEach(seat -> present.mine(seat.player().id()));
            boolean firstToday = type.city() && storedOnDay != dayOf(now);
            host.commits().commit(requireNonNull(claim), Storage.save(present), wakeAt, firstToday, report, pending);
            pending.receipts.clear();
            storedOnDay = dayOf(now);
            storedWakeAt = wakeAt;
        }
    }

    private void postpone(List<Task> tasks) {
        var problem = Problem.unavailable("catching_up", "The game is catching up on a long absence. Try again.");
        tasks.stream().filter(Task.Ask.class::isInstance).forEach(task -> task.fail(problem));
        inbox.putBack(tasks.stream().filter(task -> !(task instanceof Task.Ask)).toList());
        usedAtMillis = host.clock().millis();
    }

    private void isolate(List<Task> tasks, RulesFailed failure) {
        requireNonNull(batch).receipts.forEach(host.charges()::refund);
        world = null;
        upToDate = false;
        if (tasks.size() > 1) {
            suspects = tasks.size();
            inbox.putBack(tasks);
            return;
        }
        host.meters().failed(this, failure);
        if (tasks.get(0) instanceof Task.Send send && send.frame().fault() == null) {
            ClientFrame refused = send.frame().refused(new Refusal(RulesFailed.CODE, RulesFailed.DETAIL));
            inbox.putBack(List.of(new Task.Send(send.connection(), refused, send.queuedNanos())));
        } else {
            if (tasks.get(0) instanceof Task.Exit exit) {
                drop(exit.connection());
            }
            tasks.get(0).fail(Problems.rulesFailed());
            inbox.putBack(List.of());
        }
    }

    private void rest(Instant now, Instant nextEvent) {
        usedAtMillis = watched ? now.toEpochMilli() : usedAtMillis;
        Instant idleAt = Instant.ofEpochMilli(usedAtMillis).plus(host.settings().unloadAfter());
        if (!watched && !idleAt.isAfter(now) && inbox.closeIfEmpty()) {
            leave(List.of(), null);
        } else {
            setAlarm(Time.min(nextEvent, watched ? Instant.MAX : idleAt));
        }
    }

    /** @param problem what those who wait are told; without one, they are sent to look for the world again */
    private void leave(List<Task> undone, @Nullable Problem problem) {
        world = null;
        setAlarm(Instant.MAX);
        WorldRows.Claim held = claim;
        try {
            if (held != null && !lostLease()) {
                host.rows().release(held);
            }
        } catch (DataAccessException e) {
            log.debug("The row keeps this replica as its owner, which can claim it again", e);
        }
        host.loaded().remove(this);
        closeSockets(problem != null && problem.status() == 500 ? CloseCode.RULES_FAILED : CloseCode.JOIN_AGAIN);
        for (Task task : undone) {
            if (problem == null && task instanceof Task.Ask ask) {
                ask.answer().complete(Optional.empty());
            } else {
                task.fail(problem == null ? host.kind().moving() : problem);
            }
        }
    }

    private static long dayOf(Instant instant) {
        return LocalDate.ofInstant(instant, ZoneOffset.UTC).toEpochDay();
    }
}
