package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.account.ledger.Cause.Kind;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** What rooms and cities do to the ledger. Any of these calls may come twice, late, or out of order. */
@RestController
class EffectsController {

    private static final Logger log = LoggerFactory.getLogger(EffectsController.class);

    private final Ledger ledger;
    private final Entries entries;
    private final Players players;
    private final TransactionTemplate transactions;
    private final Counter dropped;
    private final Counter mismatched;

    EffectsController(
            Ledger ledger, Entries entries, Players players, TransactionTemplate transactions, MeterRegistry meters) {
        this.ledger = ledger;
        this.entries = entries;
        this.players = players;
        this.transactions = transactions;
        this.dropped = meters.counter(Award.DROPPED);
        this.mismatched = meters.counter("meanwhile.awards.mismatched");
    }

    @PostMapping("/internal/ledger/awards")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void award(@RequestBody List<Award> awards) {
        awards.forEach(award -> check(award.amounts()));
        transactions.executeWithoutResult(transaction -> ledger.postAll(unpaid(awards)));
    }

    @PostMapping(Charge.PATH)
    Inventory charge(@RequestBody Charge charge) {
        Map<String, Long> price = Prices.withoutZeros(charge.price());
        check(price);
        UUID playerId = charge.playerId();
        return transactions.execute(transaction -> {
            players.lock(playerId);
            if (happened(playerId, Kind.REFUND, charge.key())) {
                throw Problem.conflict("charge_cancelled", "This charge was cancelled by its refund.");
            }
            Cause cause = Cause.effect(Kind.CHARGE, charge.key(), charge.reason());
            return happened(playerId, Kind.CHARGE, charge.key())
                    ? ledger.inventory(playerId)
                    : ledger.post(playerId, cause, price, Map.of());
        });
    }

    /** With no charge to give back, the refund is an empty entry, whose key stops the charge if it still comes. */
    @PostMapping("/internal/ledger/refunds")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void refund(@RequestBody List<Refund> refunds) {
        refunds.forEach(this::giveBack);
    }

    private void giveBack(Refund refund) {
        UUID playerId = refund.playerId();
        transactions.executeWithoutResult(transaction -> {
            if (players.lockIfPresent(playerId) && !happened(playerId, Kind.REFUND, refund.key())) {
                Optional<Entries.Entry> charge = entries.find(playerId, Kind.CHARGE, refund.key());
                var taken = new HashMap<String, Long>();
                charge.ifPresent(entry -> entry.changes().forEach((item, change) -> taken.put(item, -change)));
                String reason = charge.map(Entries.Entry::reason).orElse("");
                ledger.post(playerId, Cause.effect(Kind.REFUND, refund.key(), reason), Map.of(), taken);
            }
        });
    }

    /** Locks the players, and leaves out the awards whose player is gone or whose key has paid. */
    private List<Ledger.Posting> unpaid(List<Award> awards) {
        Set<UUID> present =
                players.lockThosePresent(awards.stream().map(Award::playerId).toList());
        var paid = new HashMap<Entries.Key, Map<String, Long>>();
        entries.findAll(awards.stream().map(EffectsController::key).toList())
                .forEach((key, entry) -> paid.put(key, entry.changes()));
        var postings = new ArrayList<Ledger.Posting>();
        for (Award award : awards) {
            if (!present.contains(award.playerId())) {
                dropped.increment();
                log.warn("Dropped an award to a player who does not exist: {}", award);
                continue;
            }
            Map<String, Long> earlier = paid.putIfAbsent(key(award), award.amounts());
            if (earlier == null) {
                Cause cause = Cause.effect(Kind.AWARD, award.key(), award.reason());
                postings.add(new Ledger.Posting(award.playerId(), cause, Map.of(), award.amounts()));
            } else if (!earlier.equals(award.amounts())) {
                mismatched.increment();
                log.warn("Dropped an award whose key has already paid {}: {}", earlier, award);
            }
        }
        return postings;
    }

    private static Entries.Key key(Award award) {
        return new Entries.Key(award.playerId(), Kind.AWARD, award.key());
    }

    private boolean happened(UUID playerId, Kind kind, String key) {
        return entries.find(playerId, kind, key).isPresent();
    }

    private static void check(Map<String, Long> amounts) {
        amounts.forEach((item, amount) -> {
            if (!Names.isValid(item) || amount <= 0) {
                throw Problem.invalid(
                        "invalid_content", "\"" + item + "\" must be an item's name, with an amount of 1 or more.");
            }
        });
    }
}
