package dev.meanwhile.internal.account.ledger;

import static dev.meanwhile.internal.account.ledger.Wallets.balances;
import static dev.meanwhile.internal.account.ledger.Wallets.guestWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class EffectsTest {
    private final Caller host = Accounts.service().neighbour();

    @Test
    void anAwardCountsOncePerPlayerAndKeyWhateverTheKey() {
        Guest ann = Accounts.newGuest();
        Guest bob = Accounts.newGuest();
        String key = "goal\0" + "é".repeat(9000);
        Concurrently.run(
                6,
                number -> send(new Award(ann.id(), key, Map.of("coins", 5L, "fish.carp", 1L), key))
                        .is(204));
        send(new Award(bob.id(), key, Map.of("coins", 7L), "goal")).is(204);
        assertThat(balances(ann)).isEqualTo(Map.of("coins", 5L, "fish.carp", 1L));
        assertThat(balances(bob)).isEqualTo(Map.of("coins", 7L));
    }

    @Test
    void aBatchOfAwardsPaysEachKeyOnceWithAnEntryOfItsOwn() {
        Guest ann = guestWith(Map.of("coins", 100L));
        Guest bob = Accounts.newGuest();
        List<Award> batch = List.of(
                new Award(ann.id(), "a", Map.of("coins", 1L), "first"),
                new Award(bob.id(), "a", Map.of("gems", 2L), "town"),
                new Award(UUID.randomUUID(), "a", Map.of("coins", 4L), "town"),
                new Award(ann.id(), "a", Map.of("coins", 8L), "again"),
                new Award(ann.id(), "b", Map.of("coins", 16L, "gems", 1L), "second"));

        Concurrently.run(3, number -> host.post(batch.get(0).path(), batch).is(204));

        assertThat(balances(ann)).isEqualTo(Map.of("coins", 117L, "gems", 1L));
        assertThat(balances(bob)).isEqualTo(Map.of("gems", 2L));
        assertThat(Wallets.history(ann, "").path("items"))
                .extracting(entry -> entry.path("reason").asString())
                .hasSize(3)
                .startsWith("second", "first");
    }

    @Test
    void aChargeOfZeroIsFree() {
        Guest guest = Accounts.newGuest();
        charge(guest, "finish", 0).is(200);
        assertThat(balances(guest)).isEmpty();
    }

    @Test
    void anAwardStopsAtTheLargestBalance() {
        Guest guest = guestWith(Map.of("coins", 5L));
        send(new Award(guest.id(), "jackpot", Map.of("coins", Long.MAX_VALUE), "slots"))
                .is(204);
        assertThat(balances(guest)).isEqualTo(Map.of("coins", (1L << 53) - 1));
    }

    @Test
    void effectsOnAPlayerWhoIsGoneAreDropped() {
        UUID gone = UUID.randomUUID();
        send(new Award(gone, "goal", Map.of("coins", 5L), "town")).is(204);
        send(new Refund(gone, "hurry")).is(204);
        host.post(Charge.PATH, new Charge(gone, "hurry", Map.of("gems", 1L), "town"))
                .isProblem(404, "player_not_found");
        host.get("/internal/players/" + gone + "/profile").isProblem(404, "player_not_found");
    }

    @Test
    void aChargeIsTakenOnceAndGivenBackOnce() {
        Guest guest = guestWith(Map.of("gems", 3L));
        Concurrently.run(4, number -> charge(guest, "hurry", 3).is(200));
        assertThat(balances(guest)).isEqualTo(Map.of("gems", 0L));
        charge(guest, "again", 1).isProblem(409, "insufficient_funds");

        Concurrently.run(4, number -> send(new Refund(guest.id(), "hurry")).is(204));
        charge(guest, "hurry", 3).isProblem(409, "charge_cancelled");
        assertThat(balances(guest)).isEqualTo(Map.of("gems", 3L));
    }

    @Test
    void aRefundThatComesFirstCancelsItsCharge() {
        Guest guest = guestWith(Map.of("gems", 3L));
        send(new Refund(guest.id(), "hurry")).is(204);
        charge(guest, "hurry", 2).isProblem(409, "charge_cancelled");
        assertThat(balances(guest)).isEqualTo(Map.of("gems", 3L));
        assertThat(Wallets.history(guest, "").path("items")).hasSize(1);
    }

    @Test
    void chargesThatRaceTheirRefundsCostNothing() {
        Guest guest = guestWith(Map.of("gems", 100L));
        List<Answer> answers = Concurrently.run(20, number -> {
            String key = "hurry " + number / 2;
            return number % 2 == 0 ? charge(guest, key, 5) : send(new Refund(guest.id(), key));
        });
        assertThat(answers).extracting(Answer::status).isSubsetOf(200, 204, 409);
        assertThat(balances(guest)).isEqualTo(Map.of("gems", 100L));
    }

    @Test
    void anAwardCannotTakeAndAChargeCannotGive() {
        Guest guest = guestWith(Map.of("gems", 3L));
        send(new Award(guest.id(), "fine", Map.of("gems", -1L), "town")).isProblem(422, "invalid_content");
        charge(guest, "gift", -1).isProblem(422, "invalid_content");
    }

    @Test
    void aChangeReachesTheFeedAndTheProfile() {
        Guest guest = Accounts.newGuest("Ann");
        String feed = "/internal/players/changed?since="
                + host.get("/internal/players/changed").ok().path("next").asString();
        assertThat(host.get(feed).text()).doesNotContain(guest.id().toString());
        send(new Award(guest.id(), "goal", Map.of("coins", 5L), "town")).is(204);
        assertThat(host.get(feed).text()).contains(guest.id().toString());
        for (String query : List.of("", "?boards=", "?boards=unknown,other")) {
            byte[] profile = host.get("/internal/players/" + guest.id() + "/profile" + query)
                    .is(200)
                    .bytes();
            assertThat(Json.parse(profile, Profile.class))
                    .isEqualTo(new Profile(guest.id(), "Ann", Map.of("coins", 5L), Map.of(), false));
        }
    }

    private Answer send(Message message) {
        return host.post(message.path(), message);
    }

    private Answer charge(Guest guest, String key, long gems) {
        return host.post(Charge.PATH, new Charge(guest.id(), key, Map.of("gems", gems), "town"));
    }
}
