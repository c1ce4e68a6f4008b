package dev.meanwhile.internal.account.repair;

import java.io.File;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param folder Where repairer programs are. Those in its folder {@code operators} are not for players.
 * @param timeLimit How long a repairer may take over one save.
 * @param concurrency How many saves one repairer works on at once, per replica.
 * @param waiting How many more repairs may wait for one repairer, each for the time limit at most.
 * @param attempts How often a repair starts again from newer bytes before it gives way to the player's saving.
 * @param ownRepairs How many versions a player may have in the undo window and still ask for a repair.
 * @param jobHistory How long a finished job and its results are kept.
 */
@ConfigurationProperties("meanwhile.repair")
record RepairSettings(
        @Nullable File folder,
        @DefaultValue("10s") Duration timeLimit,
        @DefaultValue("4") int concurrency,
        @DefaultValue("64") int waiting,
        @DefaultValue("5") int attempts,
        @DefaultValue("100") int ownRepairs,
        @DefaultValue("90d") Duration jobHistory) {}
