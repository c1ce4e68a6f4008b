package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.store.GroupCommit;
import dev.meanwhile.internal.host.store.InvitationRows;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.Snapshots;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Writes a world together with everything that it caused. */
@Component
class Commits {
    private static final Logger log = LoggerFactory.getLogger(Commits.class);

    private final TransactionTemplate transactions;
    private final WorldRows rows;
    private final GroupCommit shared;
    private final SeatRows seats;
    private final InvitationRows invitations;
    private final ReplayStore replays;
    private final Snapshots snapshots;
    private final Outbox outbox;
    private final Idempotency idempotency;
    private final LedgerCharges charges;
    private final Kind kind;
    private final Set<String> boards;

    Commits(
            TransactionTemplate transactions,
            WorldRows rows,
            GroupCommit shared,
            SeatRows seats,
            InvitationRows invitations,
            ReplayStore replays,
            Snapshots snapshots,
            Outbox outbox,
            Idempotency idempotency,
            LedgerCharges charges,
            Kind kind,
            InstalledGames games) {
        this.transactions = transactions;
        this.rows = rows;
        this.shared = shared;
        this.seats = seats;
        this.invitations = invitations;
        this.replays = replays;
        this.snapshots = snapshots;
        this.outbox = outbox;
        this.idempotency = idempotency;
        this.charges = charges;
        this.kind = kind;
        this.boards = games.catalog().leaderboards().keySet();
    }

    /** All of it or, with a 503, none of it. */
    void commit(
            WorldRows.Claim claim, byte[] state, Instant wakeAt, boolean snapshotFirst, Report report, Batch batch) {
        boolean plain = !snapshotFirst && report.isEmpty() && batch.receipts.isEmpty() && wakeAt.equals(Instant.MAX);
        int version = report.type().rules().stateVersion();
        if (plain && shared.tryWrite(new GroupCommit.Write(claim, version, state, batch.outcomes))) {
            return;
        }
        transactions.executeWithoutResult(transaction -> {
            if (snapshotFirst) {
                snapshots.take(claim.id());
            }
            if (!rows.write(claim, report.type(), state, wakeAt)) {
                throw kind.moving();
            }
            if (!batch.receipts.stream().allMatch(charges::keep)) {
                throw Problem.unavailable(
                        "payment_expired", "The payment took too long and was given back. Try again.");
            }
            batch.outcomes.forEach((key, outcome) -> {
                try {
                    idempotency.store(key, outcome);
                } catch (DuplicateKeyException usedInAnotherWorld) {
                    throw kind.moving();
                }
            });
            write(report);
        });
    }

    /** Call it in a transaction. */
    void write(Report report) {
        if (!report.inputs().isEmpty()) {
            replays.append(report.id(), report.part(), report.inputs());
        }
        announce(report);
    }

    void announce(Report report) {
        Listing listing = report.listing();
        if (listing != null) {
            rows.list(report.id(), listing);
            seats.confirm(report.id(), report.type(), listing.playerIds());
            if (report.type().city()) {
                invitations.replace(report.id(), listing.invitedIds());
            }
        }
        send(report.messages());
    }

    void send(List<Message> messages) {
        for (Message message : messages) {
            if (message instanceof Score score && !boards.contains(score.board())) {
                log.error("Dropped a score for {}, a leaderboard that no game declares", score.board());
            } else {
                outbox.send(message);
            }
        }
    }

    Optional<Outcome> earlier(IdempotencyKey key) {
        return idempotency.find(key);
    }
}
