package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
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
    private static final Logger log = LoggerFactory.getLogger(LedgerCharges.class);
    /** Longer than a charge and a commit take, timeouts included. */
    private static final Duration REFUND_AFTER = Duration.ofSeconds(30);
    /** Keeps a ledger that hangs from tying up every writer. */
    private static final int AT_ONCE = 32;

    private final AccountClient accounts;
    private final WorldStore store;
    private final HostRuntime runtime;
    private final Semaphore counters = new Semaphore(AT_ONCE);

    LedgerCharges(AccountClient accounts, WorldStore store, HostRuntime runtime) {
        this.accounts = accounts;
        this.store = store;
        this.runtime = runtime;
    }

    /** Blocks. Throws the ledger's {@link Refusal}, or a 503 after which nothing is owed. */
    public Payment charge(WorldType type, String playerId, Object command, Map<String, Long> price) {
        if (!counters.tryAcquire()) {
            throw Problem.unavailable("busy", AT_ONCE + " payments are under way already. Try again.");
        }
        try {
            String reason = type.name() + ": " + Names.onTheWire(command.getClass());
            var charge = new Charge(UUID.fromString(playerId), runtime.newId().toString(), price, reason);
            var payment =
                    new Payment(charge, store.holdRefund(new Refund(charge.playerId(), charge.key()), REFUND_AFTER));
            post(payment);
            return payment;
        } catch (DataAccessException e) {
            throw Problems.of(e);
        } finally {
            counters.release();
        }
    }

    /** Harmless for a payment that was kept. */
    public void refund(Payment payment) {
        try {
            store.sendRefund(payment.refund());
        } catch (DataAccessException e) {
            log.debug("The refund goes out by itself when it is due", e);
        }
    }

    private void post(Payment payment) {
        try {
            accounts.charge(payment.charge());
        } catch (Problem problem) {
            // Even after a refusal: another copy of the call may still arrive, when the player can pay.
            refund(payment);
            throw problem.status() >= 500 ? problem : new Refusal(problem.code(), problem.detail());
        }
    }
}
