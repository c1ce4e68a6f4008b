package dev.meanwhile.internal.account.ledger;

import static dev.meanwhile.internal.account.ledger.Wallets.balances;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.players.Award;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class DroppedAwardsTest {
    private static final String MISMATCHED = "meanwhile.awards.mismatched";

    @Test
    void aRepeatedKeyIsCountedOnlyIfItsAmountsDiffer() {
        Guest ann = Accounts.newGuest();
        double before = count(MISMATCHED);

        award(ann.id(), 10);
        award(ann.id(), 10);
        assertThat(count(MISMATCHED)).isEqualTo(before);
        award(ann.id(), 30);

        assertThat(count(MISMATCHED)).isEqualTo(before + 1);
        assertThat(balances(ann)).isEqualTo(Map.of("coins", 10L));
    }

    @Test
    void anAwardToAnUnknownIdIsCounted() {
        double before = count(Award.DROPPED);

        award(UUID.randomUUID(), 10);

        assertThat(count(Award.DROPPED)).isEqualTo(before + 1);
    }

    private static void award(UUID playerId, long coins) {
        var award = new Award(playerId, "gift 1", Map.of("coins", coins), "town");
        Accounts.service().neighbour().post(award.path(), award).is(204);
    }

    private static double count(String name) {
        return Accounts.service().bean(MeterRegistry.class).get(name).counter().count();
    }
}
