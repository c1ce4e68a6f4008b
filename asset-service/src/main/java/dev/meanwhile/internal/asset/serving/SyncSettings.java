package dev.meanwhile.internal.asset.serving;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param blobUrl Where devices fetch blobs, such as a CDN in front of /v1/blobs. By default, where they sync.
 * @param activeFor How long after their last sync a player counts towards a rollout's reach.
 * @param platforms Most platforms on which one player's last sync is remembered;
 *     the one unused for longest is forgotten.
 * @param fileLists Total size of the devices' file lists that a replica works on at once; past it a sync gets a 503.
 *     Keep it above meanwhile.bodies.file-list.
 */
@ConfigurationProperties("meanwhile.sync")
record SyncSettings(
        @Nullable URI blobUrl,
        @DefaultValue("30d") Duration activeFor,
        @DefaultValue("8") int platforms,
        @DefaultValue("32MB") DataSize fileLists) {}
