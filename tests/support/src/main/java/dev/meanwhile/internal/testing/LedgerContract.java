package dev.meanwhile.internal.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.players.Refund;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What worlds rely on in the ledger. Both account-service and {@link FakeLedger} pass it. */
public abstract class LedgerContract {
    protected abstract Caller ledger();

    protected abstract UUID newPlayer();

    protected abstract UUID deletedPlayer();

    @Test
    void anAwardCountsOncePerPlayerAndKey() {
        UUID ann = newPlayer();
        UUID bob = newPlayer();

        award(ann, "goal", 5);
        award(ann, "goal", 9);
        award(ann, "win", 1);
        award(bob, "goal", 7);

        assertThat(gems(ann)).isEqualTo(6);
        assertThat(gems(bob)).isEqualTo(7);
    }

    @Test
    void aChargeIsTakenOncePerPlayerAndKey() {
        UUID ann = playerWith(3);
        UUID bob = playerWith(10);

        charge(ann, "hurry", 3).ok();
        charge(ann, "hurry", 3).ok();
        Concurrently.run(4, number -> charge(bob, "hurry", 2).ok());

        assertThat(gems(ann)).isZero();
        assertThat(gems(bob)).isEqualTo(8);
    }

    @Test
    void aChargeThatCannotBePaidTakesNothingAndLeavesItsKeyUnused() {
        UUID ann = playerWith(3);

        ledger().post(Charge.PATH, new Charge(ann, "hurry", Map.of("gems", 1L, "wood", 1L), "town"))
                .isProblem(409, "insufficient_funds");
        assertThat(gems(ann)).isEqualTo(3);

        charge(ann, "hurry", 1).ok();
        assertThat(gems(ann)).isEqualTo(2);
    }

    @Test
    void aRefundGivesBackOnceAndForGood() {
        UUID ann = playerWith(3);
        charge(ann, "hurry", 2).ok();

        refund(ann, "hurry");
        refund(ann, "hurry");

        charge(ann, "hurry", 2).isProblem(409, "charge_cancelled");
        assertThat(gems(ann)).isEqualTo(3);
    }

    @Test
    void aRefundThatComesFirstCancelsOnlyItsOwnPlayersCharge() {
        UUID ann = playerWith(3);
        UUID bob = playerWith(3);
        charge(bob, "hurry", 2).ok();

        refund(ann, "hurry");

        charge(ann, "hurry", 2).isProblem(409, "charge_cancelled");
        assertThat(gems(ann)).isEqualTo(3);
        assertThat(gems(bob)).isEqualTo(1);
    }

    @Test
    void aDeletedPlayerCannotPayAndWhatIsOwedToThemIsDropped() {
        UUID gone = deletedPlayer();

        award(gone, "goal", 5);
        refund(gone, "hurry");

        charge(gone, "hurry", 1).isProblem(404, "player_not_found");
        profile(gone).isProblem(404, "player_not_found");
    }

    @Test
    void theFeedListsAChangedBalanceToThoseWhoHaveAPosition() {
        UUID ann = newPlayer();
        Profile.Changes before = changes("");

        award(ann, "goal", 5);

        assertThat(changes("?since=" + before.next()).items()).containsKey(ann);
        assertThat(changes("").items()).isEmpty();
    }

    private UUID playerWith(long gems) {
        UUID player = newPlayer();
        award(player, "start", gems);
        return player;
    }

    private void award(UUID player, String key, long gems) {
        var award = new Award(player, key, Map.of("gems", gems), "town");
        ledger().post(award.path(), award).ok();
    }

    private Answer charge(UUID player, String key, long gems) {
        return ledger().post(Charge.PATH, new Charge(player, key, Map.of("gems", gems), "town"));
    }

    private void refund(UUID player, String key) {
        var refund = new Refund(player, key);
        ledger().post(refund.path(), refund).ok();
    }

    private long gems(UUID player) {
        return profile(player).ok().path("balances").path("gems").asLong(0);
    }

    private Answer profile(UUID player) {
        return ledger().get("/internal/players/" + player + "/profile");
    }

    private Profile.Changes changes(String query) {
        return Json.STRICT.treeToValue(
                ledger().get("/internal/players/changed" + query).ok(), Profile.Changes.class);
    }
}
