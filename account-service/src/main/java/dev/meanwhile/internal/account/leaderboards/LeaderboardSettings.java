package dev.meanwhile.internal.account.leaderboards;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param history How long the scores of a day or a week are kept after it ends.
 * @param receipts How long the id of a score from a room or city is remembered, so that it counts once.
 */
@ConfigurationProperties("meanwhile.leaderboards")
record LeaderboardSettings(
        @DefaultValue("90d") Duration history,
        @DefaultValue("30d") Duration receipts) {}
