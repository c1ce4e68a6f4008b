package dev.meanwhile.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** The simulator must find faults that are put in on purpose, within the seeds that every build runs. */
class MutantsTest {
    private static final int SEEDS = 200;

    @Test
    void fencingRemoved() throws ReflectiveOperationException {
        // The fence is a condition of the commit's SQL, which StoreContract holds both stores to.
        Mutant mutant = Mutant.alwaysTrue("simulation.InMemoryWorldStore", "isCurrent");

        assertThat(mutant.isFoundAs("two writers", SEEDS)).isTrue();
        assertThat(mutant.isFoundAs("lost", SEEDS)).isTrue();
    }

    @Test
    void aRefundDropped() throws ReflectiveOperationException {
        Mutant mutant = Mutant.callingInstead("neighbours.LedgerCharges", "refund", "sendRefund", "cancelRefund");

        assertThat(mutant.isFoundAs("wrong balances", SEEDS)).isTrue();
    }

    @Test
    void aReplacedSocketsCommandAppliedInAStoredWorld() throws ReflectiveOperationException {
        Mutant mutant = Mutant.alwaysTrue("stored.Batch", "speaksForPlayer");

        assertThat(mutant.isFoundAs("a stored world applied a replaced socket's", SEEDS))
                .isTrue();
    }

    @Test
    void aReplacedSocketsCommandAppliedInALiveRoom() throws ReflectiveOperationException {
        Mutant mutant = Mutant.alwaysTrue("world.HostedWorld", "isCurrent");

        assertThat(mutant.isFoundAs("a live room applied a replaced socket's", SEEDS))
                .isTrue();
    }
}
