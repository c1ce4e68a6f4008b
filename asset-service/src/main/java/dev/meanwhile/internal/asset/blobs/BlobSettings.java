package dev.meanwhile.internal.asset.blobs;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param size Largest asset file.
 * @param downloads Downloads in progress on one replica; one more gets a 503. Keep it above
 *     {@code meanwhile.gateway.slow-transfers}.
 * @param uploads Uploads in progress on one replica, of which one operator may have half; one more gets a 503.
 * @param cache Memory for the parts of files that were downloaded last.
 * @param keepUnused How long a blob that no release or build refers to is kept after its upload.
 */
@ConfigurationProperties("meanwhile.blobs")
record BlobSettings(
        @DefaultValue("512MB") DataSize size,
        @DefaultValue("2000") int downloads,
        @DefaultValue("64") int uploads,
        @DefaultValue("16MB") DataSize cache,
        @DefaultValue("24h") Duration keepUnused) {}
