package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Decides a live room's commands. One with a price waits for the ledger off the loop. Its player's next ones wait behind
 * it, and so does their next socket, whose first frame must say what has been decided.
 */
final class Payments {
    private record Waiting(Connection connection, Runnable input) {}

    private static final class Unpaid extends RuntimeException {
        private final transient Map<String, Long> price;

        Unpaid(Map<String, Long> price) {
            super(null, null, false, false);
            this.price = price;
        }
    }

    private static final World.Till INTERRUPT = price -> {
        throw new Unpaid(price);
    };

    private final LiveWorld room;
    private final World world;
    private final Host host;
    private final Map<String, Queue<Waiting>> paying = new HashMap<>();

    Payments(LiveWorld room, World world) {
        this.room = room;
        this.world = world;
        this.host = room.host;
    }

    /** Runs it now, or after this player's payment and all that waits behind it. */
    void inTurn(Connection connection, Runnable input) {
        Queue<Waiting> behind = paying.get(connection.playerId());
        if (behind == null) {
            input.run();
            return;
        }
        behind.add(new Waiting(connection, input));
        if (behind.size() > host.settings().queue()) {
            connection.closeDiscarding(CloseCode.TOO_MANY_MESSAGES);
        }
    }

    /** Call it {@linkplain #inTurn in the player's turn}. */
    void decide(String playerId, ClientFrame frame) {
        try {
            reply(playerId, frame, INTERRUPT);
        } catch (Unpaid unpaid) {
            paying.put(playerId, new ArrayDeque<>());
            host.workers().writers.execute(() -> pay(playerId, frame, unpaid.price));
        }
    }

    /** On a worker. If the room is gone by the end, the refund goes out by itself. */
    private void pay(String playerId, ClientFrame frame, Map<String, Long> price) {
        Runnable next;
        try {
            LedgerCharges.Payment receipt =
                    host.charges().charge(room.type, playerId, requireNonNull(frame.command()), price);
            next = () -> applyPaid(playerId, frame, receipt);
        } catch (RuntimeException e) {
            Problem problem = Problems.of(e);
            next = () -> reply(playerId, frame.refused(new Refusal(problem.code(), problem.detail())), INTERRUPT);
        }
        Runnable decision = next;
        room.later(() -> {
            decision.run();
            requireNonNull(paying.remove(playerId)).forEach(waiting -> inTurn(waiting.connection(), waiting.input()));
        });
    }

    private void applyPaid(String playerId, ClientFrame frame, LedgerCharges.Payment receipt) {
        List<Message> earlier = host.effects().take(room.id, world);
        host.writeBehind().write(() -> host.commits().send(earlier));
        var used = new AtomicBoolean();
        Answer answer = reply(playerId, frame, price -> {
            Refusal.unless(
                    price.equals(receipt.charge().price()), "price_changed", "The price has changed. Try again.");
            used.set(true);
        });
        boolean kept = used.get() && answer != null && answer.error() == null;
        List<Message> caused = host.effects().take(room.id, world);
        host.writeBehind().write(() -> {
            if (!kept) {
                host.charges().refund(receipt);
            }
            // What a payment buys is given only together with keeping the payment.
            if (!kept || host.charges().keep(receipt)) {
                host.commits().send(caused);
            }
        });
    }

    private @Nullable Answer reply(String playerId, ClientFrame frame, World.Till till) {
        Answer answer = world.decide(playerId, frame, till);
        room.audience().reply(playerId, frame, answer);
        return answer;
    }
}
