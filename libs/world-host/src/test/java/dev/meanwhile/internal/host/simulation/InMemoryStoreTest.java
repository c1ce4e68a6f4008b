package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.testing.FakeLedger;
import java.time.Instant;
import org.springframework.transaction.support.TransactionOperations;

class InMemoryStoreTest extends StoreContract {
    private final InMemoryLeases leases = new InMemoryLeases(Instant::now);
    private final InMemoryOutbox outbox = new InMemoryOutbox(Instant::now);
    private final WorldStore worlds = new InMemoryWorldStore(leases, outbox, Instant::now);
    private final FakeLedger ledger = new FakeLedger();

    @Override
    WorldStore worlds() {
        return worlds;
    }

    @Override
    LeaseStore leases() {
        return leases.storeAt(url());
    }

    @Override
    String url() {
        return "replica-1";
    }

    @Override
    TransactionOperations transactions() {
        return TransactionOperations.withoutTransaction();
    }

    @Override
    FakeLedger ledger() {
        return ledger;
    }

    @Override
    void relay() {
        outbox.relay(message -> {
            ledger.receive(message);
            return true;
        });
    }
}
