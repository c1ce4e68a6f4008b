package dev.meanwhile.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.testing.FakeLedger;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class RefusedChargeTest {
    private static final long SEED = 1;

    private final EventQueue events = new EventQueue();
    private final FakeLedger ledger = new FakeLedger();
    private final InMemoryOutbox outbox = new InMemoryOutbox(events::now);
    private final LedgerCharges charges = new Wiring()
            .with(AccountClient.class, ledger)
            .with(WorldStore.class, new InMemoryWorldStore(new InMemoryLeases(events::now), outbox, events::now))
            .with(HostRuntime.class, new SimulatedRuntime(events, new Dice(SEED)))
            .get(LedgerCharges.class);

    @Test
    void aLateCopyOfItTakesNothingFromAPlayerWhoCanPayByThen() {
        UUID ann = UUID.randomUUID();
        Map<String, Long> price = Map.of(Logbook.BRICKS, 1L);
        String key = new SimulatedRuntime(events, new Dice(SEED)).newId().toString();
        var command = new Logbook.Enter(1, Logbook.Kind.PAID);
        assertThatThrownBy(() -> charges.charge(Logbook.CITY, ann.toString(), command, price))
                .isInstanceOf(Refusal.class);

        ledger.grant(ann, Logbook.BRICKS, 1);
        ledger.charge(new Charge(ann, key, price, "yard: enter"));
        outbox.relay(message -> {
            ledger.receive(message);
            return true;
        });

        assertThat(ledger.balance(ann, Logbook.BRICKS)).isEqualTo(1);
    }
}
