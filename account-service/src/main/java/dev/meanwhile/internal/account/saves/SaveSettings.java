package dev.meanwhile.internal.account.saves;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param size Largest save.
 * @param slots How many slots a player may have.
 * @param versions How many of a slot's newest versions are kept.
 * @param dailyHistory How long each day's last version is kept after it was replaced. Days are in UTC.
 * @param undoWindow How long the version that a repair replaced is kept, whatever the other limits.
 * @param conflicts How many losers of conflicts are kept in a slot.
 * @param history Most that one player's saves may take up. The oldest goes first, and no new save is refused for it.
 * @param export How many bytes of saves a player's export holds, newest first. It gives the address of the others.
 * @param spool Temporary disk space, per replica, for large saves that are on their way in.
 * @param spoolPerPlayer How much of the spool one player may hold. One save of the largest size always fits.
 * @param largeWriters How many large saves a replica copies into the database at once. The others wait in the spool.
 */
@ConfigurationProperties("meanwhile.saves")
public record SaveSettings(
        @DefaultValue("16MB") DataSize size,
        @DefaultValue("32") int slots,
        @DefaultValue("20") int versions,
        @DefaultValue("30d") Duration dailyHistory,
        @DefaultValue("30d") Duration undoWindow,
        @DefaultValue("10") int conflicts,
        @DefaultValue("512MB") DataSize history,
        @DefaultValue("4MB") DataSize export,
        @DefaultValue("2GB") DataSize spool,
        @DefaultValue("512MB") DataSize spoolPerPlayer,
        @DefaultValue("3") int largeWriters) {}
