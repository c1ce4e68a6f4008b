package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.releases.Device;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Rollout;
import dev.meanwhile.internal.asset.releases.Target;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Each player's latest build on each platform: whom a rollout reaches, and which device support should look at. */
@Component
class LastSyncs implements PlayerData {
    record Reach(Instant since, long players, long targeted, long reached) {}

    private record Seen(String platform, String build, Instant syncedAt) {}

    /** Most syncs then write nothing. */
    static final Duration PRECISION = Duration.ofHours(1);

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final SyncSettings settings;

    LastSyncs(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            SyncSettings settings,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.settings = settings;
        periodicTasks.every(
                Duration.ofHours(6),
                "forget inactive devices",
                () -> jdbc.sql("delete from last_sync where synced_at < ?")
                        .param(Timestamp.from(activeSince()))
                        .update());
    }

    void note(UUID playerId, Device device) {
        int written = jdbc.sql("""
                        insert into last_sync select :player, :platform, :build, :now
                        where not exists (select from last_sync where player_id = :player and platform = :platform
                                          and build = :build and synced_at > :recent)
                        on conflict (player_id, platform) do update
                        set build = excluded.build, synced_at = excluded.synced_at""")
                .param("player", playerId)
                .param("platform", device.platform())
                .param("build", device.build())
                .param("now", Timestamp.from(clock.instant()))
                .param("recent", Timestamp.from(clock.instant().minus(PRECISION)))
                .update();
        if (written > 0) {
            jdbc.sql("""
                            delete from last_sync where player_id = :player and platform in (
                                select platform from last_sync where player_id = :player and platform <> :platform
                                order by synced_at desc, platform offset :others)""")
                    .param("player", playerId)
                    .param("platform", device.platform())
                    .param("others", settings.platforms() - 1)
                    .update();
        }
    }

    /** Fills in what is not given from the player's latest sync that fits. */
    @Nullable
    Device device(UUID playerId, @Nullable String platform, @Nullable String build) {
        if (platform != null && build != null) {
            return new Device(platform, build);
        }
        return seen(playerId).stream()
                .filter(seen -> platform == null || seen.platform().equalsIgnoreCase(platform))
                .findFirst()
                .map(seen -> new Device(seen.platform(), requireNonNullElse(build, seen.build())))
                .orElse(null);
    }

    /** A release that the server reads has no target, and reaches {@link LastVisits visitors} too. */
    Reach reach(Release release, Rollout rollout) {
        Instant since = activeSince();
        var census = new Census(release, rollout);
        // The driver streams rows only inside a transaction.
        transactions.executeWithoutResult(status -> jdbc.sql("""
                        select player_id, platform, build from last_sync where synced_at >= :since
                        union all
                        select player_id, null, null from last_visit where visited_at >= :since and :serverReadsIt
                        order by player_id""")
                .withFetchSize(10_000)
                .param("since", Timestamp.from(since))
                .param("serverReadsIt", !release.serverFiles().isEmpty())
                .query(census));
        return new Reach(since, census.players, census.targeted, census.reached);
    }

    @Override
    public String section() {
        return "assetSyncs";
    }

    @Override
    public Object export(UUID playerId) {
        return seen(playerId);
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from last_sync where player_id = ?").param(playerId).update();
    }

    private List<Seen> seen(UUID playerId) {
        return jdbc.sql("select * from last_sync where player_id = ? order by synced_at desc")
                .param(playerId)
                .query(Seen.class)
                .list();
    }

    private Instant activeSince() {
        return clock.instant().minus(settings.activeFor());
    }

    /** Counts a player once, however many of their devices follow each other in the rows. */
    private static final class Census implements RowCallbackHandler {
        private final Release release;
        private final Rollout rollout;
        private @Nullable UUID lastSeen;
        private @Nullable UUID lastTargeted;
        private long players;
        private long targeted;
        private long reached;

        Census(Release release, Rollout rollout) {
            this.release = release;
            this.rollout = rollout;
        }

        @Override
        public void processRow(ResultSet row) throws SQLException {
            UUID player = row.getObject(1, UUID.class);
            players += player.equals(lastSeen) ? 0 : 1;
            lastSeen = player;
            Target target = release.target();
            if (!player.equals(lastTargeted)
                    && (target.isAll() || target.has(new Device(row.getString(2), row.getString(3))))) {
                lastTargeted = player;
                targeted++;
                reached += release.reaches(rollout, player) ? 1 : 0;
            }
        }
    }
}
