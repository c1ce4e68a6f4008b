package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Puts the tables together, so that a world is written in one transaction with everything that it caused. */
@Component
record PostgresWorldStore(
        TransactionTemplate transactions,
        WorldRows rows,
        GroupCommit groupCommit,
        SeatRows seats,
        InvitationRows invitations,
        ReplayStore replays,
        Snapshots snapshots,
        Outbox outbox,
        Idempotency idempotency,
        WorldTypes types,
        InstalledGames games,
        Clock clock)
        implements WorldStore {
    private static final Logger log = LoggerFactory.getLogger(PostgresWorldStore.class);

    @Override
    public void commit(Commit commit) {
        if (isStateOnly(commit)
                && groupCommit.tryWrite(new GroupCommit.Write(
                        commit.claim(),
                        commit.report().type().rules().stateVersion(),
                        commit.state(),
                        commit.outcomes()))) {
            return;
        }
        transactions.executeWithoutResult(transaction -> {
            if (commit.snapshotFirst()) {
                snapshots.take(commit.claim().id());
            }
            if (!rows.write(commit.claim(), commit.report().type(), commit.state(), commit.wakeAt())) {
                throw types.moving();
            }
            if (!commit.payments().stream().allMatch(this::keep)) {
                throw Problem.unavailable(
                        "payment_expired", "The payment took too long and was given back. Try again.");
            }
            try {
                commit.outcomes().forEach(idempotency::store);
            } catch (DuplicateKeyException usedInAnotherWorld) {
                throw types.moving();
            }
            write(commit.report(), commit.replayPart());
        });
    }

    @Override
    public void insert(World world, UUID replica, Instant wakeAt, Report first) {
        try {
            rows.insert(first.id(), world, replica, wakeAt);
        } catch (DataIntegrityViolationException replicaIsGone) {
            throw types.moving();
        }
        write(first, 0);
    }

    @Override
    public void announce(Report report) {
        Listing listing = report.listing();
        if (listing != null) {
            rows.list(report.id(), listing);
            seats.confirm(report.id(), report.type(), listing.playerIds());
            if (report.type().has(Policy.COMMANDED_BY_INVITATION)) {
                invitations.replace(report.id(), listing.invitedIds());
            }
        }
        var messages = new ArrayList<Message>();
        for (Message message : report.messages()) {
            if (message instanceof Score score
                    && !games.catalog().leaderboards().containsKey(score.board())) {
                log.error("Dropped a score for {}, a leaderboard that no game declares", score.board());
            } else {
                messages.add(message);
            }
        }
        outbox.send(report.id().toString(), messages);
    }

    @Override
    public boolean keep(Payment payment) {
        if (!cancelRefund(payment.refund())) {
            return false;
        }
        Charge charge = payment.charge();
        charge.price()
                .forEach((currency, amount) -> outbox.send(new ServerEvent(
                        charge.playerId(),
                        charge.key() + "/" + currency,
                        "server.spend." + currency,
                        (double) amount,
                        clock.instant())));
        return true;
    }

    @Override
    public long holdRefund(Refund refund, Duration delay) {
        return outbox.hold(refund, delay);
    }

    @Override
    public boolean cancelRefund(long refund) {
        return outbox.cancel(refund);
    }

    @Override
    public void sendRefund(long refund) {
        outbox.release(refund);
    }

    @Override
    public Optional<Location> find(UUID id) {
        return rows.find(id);
    }

    @Override
    public void delete(UUID id) {
        rows.delete(id);
    }

    @Override
    public Optional<Claim> claim(UUID id, WorldType type, UUID replica) {
        try {
            return rows.claim(id, type, replica);
        } catch (DataIntegrityViolationException replicaIsGone) {
            throw types.moving();
        }
    }

    @Override
    public Optional<Stored> read(UUID id) {
        return rows.read(id);
    }

    @Override
    public List<String> invitedTo(UUID id) {
        return invitations.to(id).stream()
                .map(invitation -> invitation.playerId().toString())
                .toList();
    }

    @Override
    public Optional<Outcome> outcomeOf(IdempotencyKey key) {
        return idempotency.find(key);
    }

    @Override
    public void release(Claim claim) {
        rows.release(claim);
    }

    @Override
    public void appendReplay(UUID id, int part, byte[] lines, boolean last) {
        replays.append(id, part, lines, last);
    }

    @Override
    public void list(UUID id, Listing listing) {
        rows.list(id, listing);
    }

    @Override
    public void adopt(UUID id, UUID replica) {
        rows.adopt(id, replica);
    }

    @Override
    public void stopMatching(UUID id) {
        rows.stopMatching(id);
    }

    private void write(Report report, int replayPart) {
        if (!report.replay().isEmpty()) {
            replays.append(report.id(), replayPart, report.replay());
        }
        announce(report);
    }

    private static boolean isStateOnly(Commit commit) {
        return !commit.snapshotFirst()
                && commit.report().isEmpty()
                && commit.payments().isEmpty()
                && commit.wakeAt().equals(Instant.MAX);
    }
}
