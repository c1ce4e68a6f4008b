package dev.meanwhile.internal.host.running;

import static java.util.Comparator.comparingLong;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BinaryOperator;

/** Applies the tasks of one commit to a stored world. What they reveal waits in the batch. */
final class TaskRunner {
    private final HostedWorld hosted;
    private final World world;
    private final Invitations invitations;
    private final Batch batch;
    private final Host host;
    private final Commands commands;
    /** By player. The audience hears of a socket only after the commit, but the one it replaces is silenced at once. */
    private final Map<String, Connection> entered = new HashMap<>();

    TaskRunner(HostedWorld hosted, World world, Invitations invitations, Batch batch) {
        this.hosted = hosted;
        this.world = world;
        this.invitations = invitations;
        this.batch = batch;
        host = hosted.host;
        commands = new Commands(world, invitations, host, batch);
    }

    void run(Task task) {
        if (task instanceof Task.Ask ask) {
            reply(ask);
        } else if (task instanceof Task.Enter enter) {
            enter(enter.connection());
        } else if (task instanceof Task.Exit exit) {
            hosted.exit(world, exit.connection());
        } else if (task instanceof Task.Update update) {
            hosted.updateProfile(world, update.player());
        } else if (task instanceof Task.Send send && speaksForPlayer(send.connection())) {
            decide(send);
        }
    }

    private void enter(Connection connection) {
        if (!hosted.audience().hasLaterJoin(connection.playerId(), connection)) {
            entered.merge(
                    connection.playerId(), connection, BinaryOperator.maxBy(comparingLong(Connection::joinNumber)));
        }
        hosted.enter(world, connection);
    }

    private boolean speaksForPlayer(Connection connection) {
        Connection newest = entered.get(connection.playerId());
        return newest == null ? hosted.isCurrent(connection) : newest.equals(connection);
    }

    private void decide(Task.Send send) {
        String playerId = send.connection().playerId();
        Answer answer = commands.bySocket(playerId, send.frame());
        hosted.whenSafe(() -> {
            hosted.audience().reply(playerId, send.frame(), answer);
            host.meters().commands.record(System.nanoTime() - send.queuedNanos(), TimeUnit.NANOSECONDS);
        });
    }

    private void reply(Task.Ask ask) {
        try {
            byte[] answer = answer(ask.request());
            hosted.whenSafe(() -> ask.answer().complete(Optional.of(answer)));
        } catch (Problem | Refusal refused) {
            hosted.whenSafe(() -> ask.answer().completeExceptionally(refused));
        }
    }

    private byte[] answer(Request request) {
        Instant now = host.clock().instant();
        if (request instanceof Request.Command command) {
            commands.byRest(command).orThrow();
            return look(command.playerId(), true);
        } else if (request instanceof Request.Look look) {
            return look(look.playerId(), hosted.online().contains(look.playerId()));
        } else if (request instanceof Request.Skip skip) {
            skipOnce(skip);
            boolean done = Time.catchUp(world, now, host.settings().catchUpSteps());
            return WorldJson.toEveryone(hosted.id, world)
                    .putValue("catchingUp", !done)
                    .end();
        } else if (request instanceof Request.Invite invite) {
            invitations.add(world, invite.playerId());
        } else if (request instanceof Request.Accept accept) {
            invitations.accept(world, accept.player(), now);
        } else if (request instanceof Request.Leave leave) {
            invitations.remove(leave.playerId());
        }
        return hosted.answer(world, request, hosted.timelineFor(request, now));
    }

    private byte[] look(String playerId, boolean online) {
        return WorldJson.toPlayer(hosted.id, world, playerId, invitations.roleOf(world, playerId), online);
    }

    private void skipOnce(Request.Skip skip) {
        IdempotencyKey key = skip.key();
        if (key == null) {
            Time.skip(world, skip.seconds());
        } else if (batch.find(key).or(() -> host.commits().earlier(key)).isEmpty()) {
            Time.skip(world, skip.seconds());
            batch.outcomes.put(key, Outcome.of(HostedWorld.DONE));
        }
    }
}
