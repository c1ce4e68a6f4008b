package dev.meanwhile.internal.host.live;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.Ledger;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.stereotype.Component;

/** Decides a live room's commands. One with a price is charged off the loop, and then decided again. */
@Component
record LiveCommands(WorldTypes types, LedgerCharges charges, RoomWriter writer, HostRuntime runtime) {

    private static final class Unpaid extends RuntimeException {
        private final transient Map<String, Long> price;

        Unpaid(Map<String, Long> price) {
            super(null, null, false, false);
            this.price = price;
        }
    }

    private static final Ledger INTERRUPT = (playerId, command, price) -> {
        throw new Unpaid(price);
    };

    /** False if the command has a price, and then it comes back to the room as {@link Input.Charged}. */
    boolean decide(HostedWorld room, World world, String playerId, byte[] message) {
        ClientFrame frame = types.reader(room.type).read(message);
        try {
            room.audience().reply(playerId, frame, world.decide(playerId, frame, INTERRUPT));
            return true;
        } catch (Unpaid unpaid) {
            runtime.writers().execute(() -> room.tell(charge(room.type, playerId, frame, unpaid.price)));
            return false;
        }
    }

    void decide(HostedWorld room, World world, Input.Charged charged) {
        // What the room has caused so far is owed whatever becomes of this payment.
        writer.write(room.id, world, null);
        var bought = new AtomicBoolean();
        Payment payment = charged.payment();
        Answer answer = world.decide(charged.playerId(), charged.frame(), (playerId, command, price) -> {
            boolean same = price.equals(requireNonNull(payment).charge().price());
            Refusal.unless(same, "price_changed", "The price has changed. Try again.");
            return bought::set;
        });
        room.audience().reply(charged.playerId(), charged.frame(), answer);
        if (payment != null && bought.get()) {
            writer.writePaid(room.id, world, payment);
        } else if (payment != null) {
            writer.refund(payment);
        }
    }

    /** On a worker. If the room is gone by the end, the refund goes out by itself. */
    private Input.Charged charge(WorldType type, String playerId, ClientFrame frame, Map<String, Long> price) {
        try {
            return new Input.Charged(
                    playerId, frame, charges.charge(type, playerId, requireNonNull(frame.command()), price));
        } catch (RuntimeException e) {
            Problem problem = Problems.of(e);
            return new Input.Charged(playerId, frame.refused(new Refusal(problem.code(), problem.detail())), null);
        }
    }
}
