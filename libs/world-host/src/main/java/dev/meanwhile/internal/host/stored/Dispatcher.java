package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.Seating;
import dev.meanwhile.internal.host.world.WorldJson;
import dev.meanwhile.internal.host.world.WorldMeters;
import dev.meanwhile.internal.host.world.WorldSettings;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Applies inputs to a stored world. Whatever would reveal their result waits in the batch for the commit. */
@Component
record Dispatcher(
        Seating seating,
        StoredCommands commands,
        Timelines timelines,
        HostRuntime runtime,
        WorldSettings settings,
        WorldMeters meters) {

    void apply(Batch batch, InputQueue.Entry entry) {
        CompletableFuture<Optional<byte[]>> reply = entry.reply();
        if (reply == null) {
            dispatch(batch, entry);
            return;
        }
        try {
            byte[] answer = dispatch(batch, entry);
            batch.afterCommit.add(() -> reply.complete(Optional.of(answer)));
        } catch (Problem | Refusal refused) {
            batch.afterCommit.add(() -> reply.completeExceptionally(refused));
        }
    }

    private byte[] dispatch(Batch batch, InputQueue.Entry entry) {
        Input input = entry.input();
        HostedWorld hosted = batch.hosted;
        World world = batch.copy.world;
        Invitations invitations = batch.copy.invitations;
        if (input instanceof Input.Command command) {
            commands.decide(batch, command).orThrow();
            return look(batch, command.playerId(), true);
        } else if (input instanceof Input.Frame frame && batch.speaksForPlayer(frame.connection())) {
            commands.decide(batch, frame, entry.rulesFailed());
            batch.afterCommit.add(
                    () -> meters.commands.record(runtime.nanoTime() - entry.queuedNanos(), TimeUnit.NANOSECONDS));
        } else if (input instanceof Input.Look look) {
            return look(batch, look.playerId(), hosted.online().contains(look.playerId()));
        } else if (input instanceof Input.Admit admit) {
            Timeline assets = timelines.personal(hosted.type, admit.player().id(), runtime.now());
            return seating.admit(hosted, world, admit, assets);
        } else if (input instanceof Input.Connected connected) {
            seating.connect(hosted, world, connected.connection());
            batch.enter(connected.connection());
        } else if (input instanceof Input.Disconnected disconnected) {
            seating.disconnect(hosted, world, disconnected.connection());
            batch.afterCommit.add(() -> hosted.drop(disconnected.connection()));
        } else if (input instanceof Input.Invite invite) {
            invitations.add(world, invite.playerId());
        } else if (input instanceof Input.Accept accept) {
            invitations.accept(world, accept.player(), runtime.now());
        } else if (input instanceof Input.Leave leave) {
            invitations.remove(leave.playerId());
            batch.afterCommit.add(() -> hosted.dismiss(leave.playerId()));
            return seating.leave(world, leave.playerId());
        } else if (input instanceof Input.ProfileChanged changed) {
            seating.updateProfile(world, changed.player());
        } else if (input instanceof Input.Skip skip) {
            commands.skipOnce(batch, skip);
            boolean done = Time.catchUp(world, runtime.now(), settings.catchUpSteps());
            return WorldJson.toEveryone(hosted.id, world)
                    .putValue("catchingUp", !done)
                    .end();
        } else if (input instanceof Input.Inspect inspect) {
            return WorldJson.toOperator(hosted.id, world, hosted.online(), invitations.playerIds(), inspect.secrets());
        } else if (input instanceof Input.End end) {
            hosted.end(world, end);
        }
        return HostedWorld.DONE;
    }

    private static byte[] look(Batch batch, String playerId, boolean online) {
        return WorldJson.toPlayer(batch.hosted.id, batch.copy.world, playerId, batch.copy.roleOf(playerId), online);
    }
}
