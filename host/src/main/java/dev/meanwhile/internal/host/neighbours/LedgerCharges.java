package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.Neighbours;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * Takes the price of a command from the ledger. Its refund is stored first and goes out by itself, unless the commit
 * that applies the command cancels it, so no crash leaves a player charged for nothing.
 */
@Component
public class LedgerCharges {
    public record Payment(Charge charge, long refund) {}

    private static final Logger log = LoggerFactory.getLogger(LedgerCharges.class);
    /** Longer than a charge and a commit take, timeouts included. */
    private static final Duration REFUND_AFTER = Duration.ofSeconds(30);
    /** Keeps a ledger that hangs from tying up every writer. */
    private static final int AT_ONCE = 32;

    private final Neighbours neighbours;
    private final Outbox outbox;
    private final Clock clock;
    private final Semaphore counters = new Semaphore(AT_ONCE);

    LedgerCharges(Neighbours neighbours, Outbox outbox, Clock clock) {
        this.neighbours = neighbours;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Blocks. Throws the ledger's {@link Refusal}, or a 503 after which nothing is owed. */
    public Payment charge(WorldType type, String playerId, Object command, Map<String, Long> price) {
        if (!counters.tryAcquire()) {
            throw Problem.unavailable("busy", AT_ONCE + " payments are under way already. Try again.");
        }
        try {
            String reason = type.name() + ": " + Names.onTheWire(command.getClass());
            var charge = new Charge(UUID.fromString(playerId), UUID.randomUUID().toString(), price, reason);
            var payment = new Payment(charge, outbox.hold(new Refund(charge.playerId(), charge.key()), REFUND_AFTER));
            post(payment);
            return payment;
        } catch (DataAccessException e) {
            throw Problems.of(e);
        } finally {
            counters.release();
        }
    }

    /** Call it in the transaction of what was paid for. False if the refund has gone out already. */
    public boolean keep(Payment payment) {
        if (!outbox.cancel(payment.refund())) {
            return false;
        }
        Charge charge = payment.charge();
        charge.price()
                .forEach((currency, amount) -> outbox.send(new ServerEvent(
                        charge.playerId(),
                        charge.key() + "/" + currency,
                        "server.spend." + currency,
                        (double) amount,
                        clock.instant())));
        return true;
    }

    /** Harmless for a payment that was kept. */
    public void refund(Payment payment) {
        try {
            outbox.release(payment.refund());
        } catch (DataAccessException e) {
            log.debug("The refund goes out by itself when it is due", e);
        }
    }

    private void post(Payment payment) {
        try {
            neighbours.postBytes(Service.ACCOUNT, Charge.PATH, Json.STRICT.writeValueAsBytes(payment.charge()));
        } catch (Problem problem) {
            if (problem.status() >= 500) {
                refund(payment);
                throw problem;
            }
            outbox.cancel(payment.refund());
            throw new Refusal(problem.code(), problem.detail());
        }
    }
}
