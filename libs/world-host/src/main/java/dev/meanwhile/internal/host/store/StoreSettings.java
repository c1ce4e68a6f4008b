package dev.meanwhile.internal.host.store;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param snapshots How many snapshots of a city are kept.
 * @param replayBytes The size past which a room is no longer recorded, and has no replay.
 * @param allReplayBytes The size of all replays together, past which the oldest is deleted.
 * @param finishedRooms How long a finished room and its replay are kept.
 * @param pendingWrites How many writes of unstored rooms (awards, scores, replays) wait for the database. Further ones
 *     are dropped and counted. Replays are given up at a twentieth of this.
 */
@ConfigurationProperties("meanwhile.store")
public record StoreSettings(
        @DefaultValue("30") int snapshots,
        @DefaultValue("16MB") DataSize replayBytes,
        @DefaultValue("10GB") DataSize allReplayBytes,
        @DefaultValue("7d") Duration finishedRooms,
        @DefaultValue("100000") int pendingWrites) {}
