package dev.meanwhile.internal.host.running;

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
    private final UUID id;
    private final World world;
    private final Host host;
    private final Batch batch;

    Commands(UUID id, World world, Host host, Batch batch) {
        this.id = id;
        this.world = world;
        this.host = host;
        this.batch = batch;
    }

    /** The first outcome under this key. A problem that is thrown is no outcome, and may be tried again. */
    Outcome byRest(Request.Command request) {
        Optional<Outcome> earlier =
                batch.find(request.key()).or(() -> host.commits().earlier(request.key()));
        if (earlier.isPresent()) {
            return earlier.get();
        }
        String playerId = request.playerId();
        if (world.seat(playerId) == null) {
            throw Problem.forbidden("not_a_builder", "Only the owner and co-builders can send commands to a city.");
        }
        Object command = read(request.command());
        int paid = batch.receipts.size();
        Outcome outcome;
        try {
            world.command(playerId, command, price -> pay(playerId, price));
            seenBy(playerId);
            outcome = Outcome.of(Descriptions.toPlayer(id, world, playerId, true));
        } catch (Refusal refusal) {
            refundFrom(paid);
            seenBy(playerId);
            outcome = Outcome.of(Problems.of(refusal));
        }
        batch.outcomes.put(request.key(), outcome);
        return outcome;
    }

    @Nullable
    Answer bySocket(String playerId, ClientFrame frame) {
        int paid = batch.receipts.size();
        Answer answer = world.decide(playerId, frame, price -> {
            try {
                pay(playerId, price);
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

    private Object read(JsonNode command) {
        try {
            return Json.STRICT.treeToValue(command, world.type().commandType());
        } catch (JacksonException e) {
            throw Problems.of(JsonFault.of(e));
        }
    }

    private void pay(String playerId, Map<String, Long> price) {
        batch.receipts.add(host.cashier().charge(world.type(), playerId, price));
    }

    private void refundFrom(int index) {
        if (batch.receipts.size() > index) {
            host.cashier().refund(batch.receipts.remove(index));
        }
    }

    private void seenBy(String playerId) {
        if (world.isOwner(playerId)) {
            world.seen();
        }
    }
}
