package dev.meanwhile.internal.host.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.ownership.LeaseStore.Load;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.Report;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldStore.Claim;
import dev.meanwhile.internal.host.store.WorldStore.Location;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import dev.meanwhile.internal.testing.FakeLedger;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.support.TransactionOperations;

/** What the host relies on in its stores. PostgreSQL's and the simulator's both pass it. */
abstract class StoreContract {
    private static final byte[] STATE = "a later state".getBytes(UTF_8);
    private static final Duration AN_HOUR = Duration.ofHours(1);

    private final UUID ann = UUID.randomUUID();
    private final UUID first = UUID.randomUUID();
    private final UUID second = UUID.randomUUID();
    private UUID city;

    abstract WorldStore worlds();

    abstract LeaseStore leases();

    /** Of the replica whose leases these are. */
    abstract String url();

    abstract TransactionOperations transactions();

    /** Where the store's messages arrive. */
    abstract FakeLedger ledger();

    /** For a store that does not send by itself. */
    void relay() {}

    @BeforeEach
    void twoReplicasAndACity() {
        leases().deleteSilentFor(Duration.ZERO);
        leases().insert(first, false);
        leases().insert(second, false);
        city = insert(Logbook.CITY, first);
    }

    @Test
    void aStoredWorldStartsUnownedAndALiveRoomBelongsToItsReplica() {
        UUID room = insert(Logbook.LIVE_ROOM, first);

        assertThat(worlds().find(city)).contains(new Location("yard", true, false, 1, null, null, 0));
        assertThat(worlds().find(room).orElseThrow())
                .extracting(Location::stored, Location::owner, Location::ownerUrl)
                .containsExactly(false, first, url());
        assertThat(worlds().read(room)).isEmpty();
    }

    @Test
    void aClaimKeepsOthersOutUntilItIsReleased() {
        Claim claim = claim(first);
        assertThat(worlds().claim(city, Logbook.CITY, second)).isEmpty();

        worlds().release(claim);

        assertThat(claim(second).epoch()).isGreaterThan(claim.epoch());
    }

    @Test
    void aCommitStoresTheStateWithAllThatItCaused() {
        Claim claim = claim(first);
        IdempotencyKey key = newKey();
        Payment payment = pay(AN_HOUR);
        String invited = UUID.randomUUID().toString();
        var listing = new Listing(List.of(ann.toString()), List.of(invited), true, true, false);

        commit(claim, new Report(city, Logbook.CITY, List.of(star()), List.of(), listing), key, payment);

        assertThat(worlds().read(city).orElseThrow().state()).isEqualTo(STATE);
        assertThat(worlds().read(city).orElseThrow().epoch()).isEqualTo(claim.epoch());
        assertThat(worlds().outcomeOf(key).orElseThrow().body()).isEqualTo(STATE);
        assertThat(worlds().invitedTo(city)).containsExactly(invited);
        assertThat(worlds().cancelRefund(payment.refund())).isFalse();
        awaitBalance(Logbook.STARS, 1);
        assertProblem(422, () -> worlds().outcomeOf(new IdempotencyKey(key.scope(), key.key(), "another request")));
    }

    @Test
    void aLaterClaimFencesAnEarlierOneOfTheSameReplica() {
        Claim stale = claim(first);
        claim(first);

        assertCommitsNothing(stale, "world_moving", newKey(), pay(AN_HOUR));
        worlds().release(stale);
        assertThat(worlds().find(city).orElseThrow().owner()).isEqualTo(first);
    }

    @Test
    void theEndOfALeaseFreesItsWorldsAndFencesItsClaims() {
        Claim stale = claim(first);

        leases().delete(first);

        assertCommitsNothing(stale, "world_moving", newKey(), pay(AN_HOUR));
        claim(second);
        assertCommitsNothing(stale, "world_moving", newKey(), pay(AN_HOUR));
        assertProblem(503, () -> commit(stale, report(), newKey()));
    }

    @Test
    void aReplicaThatWasTakenForDeadCanOwnNothing() {
        UUID room = insert(Logbook.LIVE_ROOM, second);
        leases().delete(first);

        assertProblem(503, () -> claim(first));
        assertProblem(503, () -> insert(Logbook.LIVE_ROOM, first));
        worlds().adopt(room, first);

        assertThat(worlds().find(city).orElseThrow().owner()).isNull();
        assertThat(worlds().find(room).orElseThrow().owner()).isEqualTo(second);
    }

    @Test
    void aKeyIsStoredOnce() {
        IdempotencyKey key = newKey();
        commit(claim(first), report(), key);
        city = insert(Logbook.CITY, first);

        assertCommitsNothing(claim(first), "world_moving", key, pay(AN_HOUR));
    }

    @Test
    void aRefundGoesOutWhenItIsDueAndThenItsPaymentBuysNothing() {
        Payment payment = pay(Duration.ZERO);

        awaitBalance(Logbook.BRICKS, 1);

        assertThat(worlds().keep(payment)).isFalse();
        assertCommitsNothing(claim(first), "payment_expired", newKey(), pay(AN_HOUR), payment);
    }

    @Test
    void aRefundThatIsSentGoesOutUnlessItsPaymentWasKept() {
        Payment kept = pay(AN_HOUR);
        Payment abandoned = pay(AN_HOUR);
        assertThat(worlds().keep(kept)).isTrue();
        assertThat(worlds().keep(kept)).isFalse();

        worlds().sendRefund(kept.refund());
        worlds().sendRefund(abandoned.refund());

        awaitBalance(Logbook.BRICKS, 1);
        assertThatCode(() -> ledger().charge(kept.charge())).doesNotThrowAnyException();
    }

    @Test
    void aRoomThatWasGivenUpIsAdoptedAgain() {
        UUID room = insert(Logbook.LIVE_ROOM, first);
        worlds().list(room, Listing.ended(List.of()));
        assertThat(worlds().find(room).orElseThrow().finished()).isTrue();

        worlds().adopt(room, second);

        assertThat(worlds().find(room).orElseThrow())
                .extracting(Location::finished, Location::owner)
                .containsExactly(false, second);
    }

    @Test
    void aDeletedWorldIsNeitherClaimedNorWritten() {
        Claim claim = claim(first);

        worlds().delete(city);

        assertThat(worlds().find(city)).isEmpty();
        assertThat(worlds().claim(city, Logbook.CITY, first)).isEmpty();
        assertProblem(503, () -> commit(claim, report(), newKey()));
    }

    @Test
    void aLeaseIsRenewedUntilItHasBeenSilentForTooLong() {
        leases().deleteSilentFor(AN_HOUR);
        assertThat(leases().renew(first, false, new Load(3, 2))).isTrue();
        assertThat(leases().loadOfOthers(second)).isEqualTo(new Load(3, 2));
        assertThat(leases().loadOfOthers(first)).isEqualTo(new Load(0, 0));

        leases().deleteSilentFor(Duration.ZERO);

        assertThat(leases().renew(first, false, new Load(3, 2))).isFalse();
    }

    @Test
    void workGoesToAnotherReplicaThatReadsTheStateAndIsNotDraining() {
        leases().renew(first, true, new Load(0, 0));

        assertThat(leases().another(first, "yard", 1)).contains(url());
        assertThat(leases().another(first, "yard", 2)).isEmpty();
        assertThat(leases().another(first, "unknown", 1)).isEmpty();
        assertThat(leases().another(second, "yard", 1)).isEmpty();
    }

    private void assertCommitsNothing(Claim claim, String code, IdempotencyKey key, Payment... payments) {
        byte[] before = worlds().read(city).orElseThrow().state();
        boolean decided = worlds().outcomeOf(key).isPresent();

        assertThatThrownBy(() -> commit(claim, report(), key, payments))
                .isInstanceOfSatisfying(
                        Problem.class, problem -> assertThat(problem.code()).isEqualTo(code));

        assertThat(worlds().read(city).orElseThrow().state()).isEqualTo(before);
        assertThat(worlds().outcomeOf(key).isPresent()).isEqualTo(decided);
        assertThat(worlds().cancelRefund(payments[0].refund())).isTrue();
    }

    private static void assertProblem(int status, ThrowingCallable work) {
        assertThat(Problems.of(catchThrowable(work)).status()).isEqualTo(status);
    }

    private void awaitBalance(String item, long amount) {
        await().pollInSameThread().until(() -> {
            relay();
            return ledger().balance(ann, item) == amount;
        });
    }

    private UUID insert(WorldType type, UUID replica) {
        Instant now = Instant.now();
        World world = World.start(type, 1, now, Options.NONE, Timeline.NOTHING, now);
        world.join(Logbook.player(ann), Timeline.NOTHING, now);
        var report = new Report(UUID.randomUUID(), type, List.of(), world.takeReplayLines(), Listing.of(world));
        transactions().executeWithoutResult(transaction -> worlds().insert(world, replica, Instant.MAX, report));
        return report.id();
    }

    private Claim claim(UUID replica) {
        return worlds().claim(city, Logbook.CITY, replica).orElseThrow();
    }

    private void commit(Claim claim, Report report, IdempotencyKey key, Payment... payments) {
        worlds().commit(new WorldStore.Commit(
                claim, STATE, Instant.MAX, false, 0, report, Map.of(key, Outcome.of(STATE)), List.of(payments)));
    }

    /** Ann is given a brick and pays it. */
    private Payment pay(Duration refundAfter) {
        var charge = new Charge(ann, UUID.randomUUID().toString(), Map.of(Logbook.BRICKS, 1L), "yard");
        ledger().grant(ann, Logbook.BRICKS, 1);
        ledger().charge(charge);
        return new Payment(charge, worlds().holdRefund(new Refund(ann, charge.key()), refundAfter));
    }

    private Report report() {
        return new Report(city, Logbook.CITY, List.of(), List.of(), null);
    }

    private Award star() {
        return new Award(ann, "star", Map.of(Logbook.STARS, 1L), "yard");
    }

    private IdempotencyKey newKey() {
        return IdempotencyKey.of(ann, UUID.randomUUID().toString(), "a request");
    }
}
