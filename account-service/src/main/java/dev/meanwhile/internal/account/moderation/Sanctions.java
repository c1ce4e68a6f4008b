package dev.meanwhile.internal.account.moderation;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.account.players.TokenRevoker;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Bans and mutes. An end of null means until an operator lifts it. */
@Component
class Sanctions {
    private static final Instant END_OF_TIME = Instant.parse("9999-12-31T23:59:59Z");

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Players players;
    private final TokenRevoker revoker;

    Sanctions(JdbcClient jdbc, Clock clock, Players players, TokenRevoker revoker, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.players = players;
        this.revoker = revoker;
        // Rooms fetch a profile again only when it has changed, so the end of a mute has to be a change.
        periodicTasks.every(
                Duration.ofSeconds(1),
                "end mutes",
                () -> jdbc.sql("""
                                update player set muted = false, muted_until = null, changed_at = clock_timestamp()
                                where muted_until <= ?""").param(Timestamp.from(clock.instant())).update());
        periodicTasks.every(Duration.ofSeconds(1), "end bans", this::endBans);
    }

    @Transactional
    void ban(UUID playerId, String reason, @Nullable Instant until) {
        setBan(playerId, reason, until);
        revoker.revoke(playerId, Revocation.Reason.BANNED, until);
    }

    @Transactional
    void unban(UUID playerId) {
        setBan(playerId, null, null);
        revoker.revoke(playerId, Revocation.Reason.BANNED, Instant.EPOCH);
    }

    @Transactional
    void setMute(UUID playerId, boolean muted, @Nullable Instant until) {
        players.lock(playerId);
        jdbc.sql("update player set muted = ?, muted_until = ? where id = ?")
                .param(muted)
                .param(end(until))
                .param(playerId)
                .update();
        players.touch(playerId);
    }

    /** Puts the scores back on their boards. A player at a time, so that the ranks are locked in their usual order. */
    private void endBans() {
        int ended;
        do {
            ended = jdbc.sql("""
                            update player set ban_reason = null, banned_until = null
                            where id = (select id from player where banned_until <= ? limit 1 for no key update skip locked)""").param(Timestamp.from(clock.instant())).update();
        } while (ended > 0);
    }

    private void setBan(UUID playerId, @Nullable String reason, @Nullable Instant until) {
        players.lock(playerId);
        jdbc.sql("update player set ban_reason = ?, banned_until = ? where id = ?")
                .param(reason)
                .param(end(until))
                .param(playerId)
                .update();
    }

    private @Nullable Timestamp end(@Nullable Instant until) {
        if (until == null) {
            return null;
        }
        if (!until.isAfter(clock.instant()) || until.isAfter(END_OF_TIME)) {
            throw Problem.invalid("invalid_time", "until must be in the future, and before the year 10000.");
        }
        return Timestamp.from(until);
    }
}
