package dev.meanwhile.internal.testing;

import java.util.UUID;
import org.junit.jupiter.api.AutoClose;

class FakeLedgerTest extends LedgerContract {
    @AutoClose
    private final StubServices neighbours = new StubServices();

    private final FakeLedger fake = new FakeLedger(neighbours);

    @Override
    protected Caller ledger() {
        return new Caller(neighbours.url());
    }

    @Override
    protected UUID newPlayer() {
        return UUID.randomUUID();
    }

    @Override
    protected UUID deletedPlayer() {
        UUID player = newPlayer();
        fake.delete(player);
        return player;
    }
}
