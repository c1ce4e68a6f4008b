package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Cashier;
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

/** Decides a live room's commands. One with a price waits for the ledger off the loop, and its player's next ones behind it. */
final class Payments {
    private record Waiting(Connection connection, ClientFrame frame) {}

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

    void decide(Connection connection, ClientFrame frame) {
        String playerId = connection.playerId();
        Queue<Waiting> behind = paying.get(playerId);
        if (behind != null) {
            if (behind.size() < host.settings().queue()) {
                behind.add(new Waiting(connection, frame));
            } else {
                connection.closeDiscarding(CloseCode.TOO_MANY_MESSAGES);
            }
            return;
        }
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
            Cashier.Receipt receipt = host.cashier().charge(room.type, playerId, price);
            next = () -> applyPaid(playerId, frame, receipt);
        } catch (RuntimeException e) {
            Problem problem = Problems.of(e);
            next = () -> reply(playerId, frame.refused(new Refusal(problem.code(), problem.detail())), INTERRUPT);
        }
        Runnable decision = next;
        room.later(() -> {
            decision.run();
            requireNonNull(paying.remove(playerId)).forEach(waiting -> decide(waiting.connection(), waiting.frame()));
        });
    }

    private void applyPaid(String playerId, ClientFrame frame, Cashier.Receipt receipt) {
        List<Message> earlier = host.effects().take(room.id, world);
        host.scribe().write(() -> host.commits().send(earlier));
        var used = new AtomicBoolean();
        Answer answer = reply(playerId, frame, price -> {
            Refusal.unless(
                    price.equals(receipt.charge().price()), "price_changed", "The price has changed. Try again.");
            used.set(true);
        });
        boolean kept = used.get() && answer != null && answer.error() == null;
        List<Message> caused = host.effects().take(room.id, world);
        host.scribe().write(() -> {
            if (!kept) {
                host.cashier().refund(receipt);
            }
            // What a payment buys is given only together with keeping the payment.
            if (!kept || host.cashier().keep(receipt)) {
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
