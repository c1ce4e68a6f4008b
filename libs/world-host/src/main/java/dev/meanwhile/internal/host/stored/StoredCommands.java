package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.Ledger;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Decides a stored world's commands, each once: by its key over REST, and by its number over a socket. */
@Component
record StoredCommands(
        WorldTypes types, LedgerCharges charges, Profiles profiles, WorldStore store, HostRuntime runtime) {
    /** All that is kept of a command that was applied. */
    private static final Outcome APPLIED = Outcome.of(HostedWorld.DONE);

    /** The first decision under this key. A problem that is thrown is none, and may be tried again. */
    Outcome decide(Batch batch, Input.Command request) {
        Optional<Outcome> earlier = earlier(batch, request.key());
        if (earlier.isPresent()) {
            return earlier.get();
        }
        World world = batch.copy.world;
        String playerId = request.playerId();
        if (world.seat(playerId) == null && !batch.copy.invitations.has(playerId)) {
            throw Problem.forbidden("not_a_builder", "Only the owner and co-builders can send commands to a city.");
        }
        Object command = read(world.type(), request.command());
        seatIfInvited(batch.copy, playerId);
        Outcome outcome = APPLIED;
        try {
            world.command(playerId, command, ledgerOf(batch));
        } catch (Refusal refusal) {
            outcome = Outcome.of(Problems.of(refusal));
        }
        seenBy(world, playerId);
        batch.outcomes.put(request.key(), outcome);
        return outcome;
    }

    /** A socket's commands are decided in order, so here a problem is a refusal like any other. */
    void decide(Batch batch, Input.Frame input, boolean rulesFailed) {
        World world = batch.copy.world;
        String playerId = input.connection().playerId();
        ClientFrame sent = types.reader(world.type()).read(input.message());
        ClientFrame frame = rulesFailed ? sent.refused(new Refusal(RulesFailed.CODE, RulesFailed.DETAIL)) : sent;
        Answer answer = decideOrRefuse(batch, playerId, frame);
        seenBy(world, playerId);
        batch.afterCommit.add(() -> batch.hosted.audience().reply(playerId, frame, answer));
    }

    void skipOnce(Batch batch, Input.Skip skip) {
        IdempotencyKey key = skip.key();
        if (key == null) {
            Time.skip(batch.copy.world, skip.seconds());
        } else if (earlier(batch, key).isEmpty()) {
            Time.skip(batch.copy.world, skip.seconds());
            batch.outcomes.put(key, APPLIED);
        }
    }

    private @Nullable Answer decideOrRefuse(Batch batch, String playerId, ClientFrame frame) {
        World world = batch.copy.world;
        try {
            if (frame.fault() == null) {
                seatIfInvited(batch.copy, playerId);
            }
            return world.decide(playerId, frame, ledgerOf(batch));
        } catch (Problem | Refusal failure) {
            Problem problem = Problems.of(failure);
            return world.decide(
                    playerId, frame.refused(new Refusal(problem.code(), problem.detail())), ledgerOf(batch));
        }
    }

    /** The worker waits for the charge, and the batch's commit keeps it. */
    private Ledger ledgerOf(Batch batch) {
        return (playerId, command, price) -> {
            Payment payment = charges.charge(batch.hosted.type, playerId, command, price);
            return applied -> {
                if (applied) {
                    batch.payments.add(payment);
                } else {
                    charges.refund(payment);
                }
            };
        };
    }

    private Optional<Outcome> earlier(Batch batch, IdempotencyKey key) {
        return batch.find(key).or(() -> store.outcomeOf(key));
    }

    private void seatIfInvited(WorkingCopy copy, String playerId) {
        if (copy.invitations.has(playerId)) {
            Player player = profiles.fetch(copy.world.type(), UUID.fromString(playerId));
            copy.invitations.accept(copy.world, player, runtime.now());
        }
    }

    private static Object read(WorldType type, JsonNode command) {
        try {
            return Json.STRICT.treeToValue(command, type.commandType());
        } catch (JacksonException e) {
            throw Problems.of(JsonFault.of(e));
        }
    }

    private static void seenBy(World world, String playerId) {
        if (world.isOwner(playerId)) {
            world.seen();
        }
    }
}
