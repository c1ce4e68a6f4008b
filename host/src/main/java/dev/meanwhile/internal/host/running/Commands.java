package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Applies commands to a stored world, paying for them on the way. */
final class Commands {
    /** All that is kept of a command that was applied. */
    private static final Outcome APPLIED = Outcome.of(HostedWorld.DONE);

    private final World world;
    private final Invitations invitations;
    private final Host host;
    private final Batch batch;

    Commands(World world, Invitations invitations, Host host, Batch batch) {
        this.world = world;
        this.invitations = invitations;
        this.host = host;
        this.batch = batch;
    }

    /** The first decision under this key. A problem that is thrown is none, and may be tried again. */
    Outcome byRest(Request.Command request) {
        Optional<Outcome> earlier =
                batch.find(request.key()).or(() -> host.commits().earlier(request.key()));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        String playerId = request.playerId();
        if (world.seat(playerId) == null && !invitations.has(playerId)) {
            throw Problem.forbidden("not_a_builder", "Only the owner and co-builders can send commands to a city.");
        }
        Object command = read(request.command());
        seatIfInvited(playerId);
        int paid = batch.receipts.size();
        Outcome outcome = APPLIED;
        try {
            world.command(playerId, command, price -> pay(playerId, command, price));
        } catch (Refusal refusal) {
            refundFrom(paid);
            outcome = Outcome.of(Problems.of(refusal));
        }
        seenBy(playerId);
        batch.outcomes.put(request.key(), outcome);
        return outcome;
    }

    @Nullable
    Answer bySocket(String playerId, ClientFrame frame) {
        int paid = batch.receipts.size();
        Answer answer = world.decide(playerId, seating(playerId, frame), price -> {
            try {
                pay(playerId, requireNonNull(frame.command()), price);
            } catch (Problem unavailable) {
                throw new Refusal(unavailable.code(), unavailable.detail());
            }
        });
        if (answer != null && answer.error() != null) {
            refundFrom(paid);
        }
        seenBy(playerId);
        return answer;
    }

    /** The frame, or its refusal if its sender is invited and cannot be seated. */
    private ClientFrame seating(String playerId, ClientFrame frame) {
        try {
            if (frame.fault() == null) {
                seatIfInvited(playerId);
            }
            return frame;
        } catch (Problem unavailable) {
            return frame.refused(new Refusal(unavailable.code(), unavailable.detail()));
        } catch (Refusal refusal) {
            return frame.refused(refusal);
        }
    }

    private void seatIfInvited(String playerId) {
        if (invitations.has(playerId)) {
            Player player = host.profiles().fetch(world.type(), UUID.fromString(playerId));
            invitations.accept(world, player, host.clock().instant());
        }
    }

    private Object read(JsonNode command) {
        try {
            return Json.STRICT.treeToValue(command, world.type().commandType());
        } catch (JacksonException e) {
            throw Problems.of(JsonFault.of(e));
        }
    }

    private void pay(String playerId, Object command, Map<String, Long> price) {
        batch.receipts.add(host.charges().charge(world.type(), playerId, command, price));
    }

    private void refundFrom(int index) {
        if (batch.receipts.size() > index) {
            host.charges().refund(batch.receipts.remove(index));
        }
    }

    private void seenBy(String playerId) {
        if (world.isOwner(playerId)) {
            world.seen();
        }
    }
}
