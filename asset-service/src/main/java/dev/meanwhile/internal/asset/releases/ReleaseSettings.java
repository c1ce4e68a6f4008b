package dev.meanwhile.internal.asset.releases;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param files Most files in a release or a build.
 * @param serverFileSize Largest file that the server itself reads, such as rules or the shop.
 * @param namedPlayers Most players that a rollout can name.
 * @param scheduledRollouts Most rollouts that one release can have scheduled.
 * @param cachedFiles How many entries of releases' file lists a replica keeps in memory.
 */
@ConfigurationProperties("meanwhile.releases")
record ReleaseSettings(
        @DefaultValue("50000") int files,
        @DefaultValue("4MB") DataSize serverFileSize,
        @DefaultValue("1000") int namedPlayers,
        @DefaultValue("100") int scheduledRollouts,
        @DefaultValue("200000") int cachedFiles) {}
