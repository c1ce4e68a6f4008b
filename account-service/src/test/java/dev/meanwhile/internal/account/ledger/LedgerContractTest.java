package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.LedgerContract;
import java.util.UUID;

class LedgerContractTest extends LedgerContract {
    @Override
    protected Caller ledger() {
        return Accounts.service().neighbour();
    }

    @Override
    protected UUID newPlayer() {
        return Accounts.newGuest().id();
    }

    @Override
    protected UUID deletedPlayer() {
        Accounts.Guest guest = Accounts.newGuest();
        guest.caller().delete("/v1/me").ok();
        return guest.id();
    }
}
