package dev.meanwhile.internal.asset.serving;

import java.net.URI;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param blobUrl Where devices fetch blobs, such as a CDN in front of /v1/blobs. By default, where they sync.
 * @param activeFor How long after their last sync a player counts towards a rollout's reach.
 */
@ConfigurationProperties("meanwhile.sync")
record SyncSettings(
        @Nullable URI blobUrl, @DefaultValue("30d") Duration activeFor) {}
