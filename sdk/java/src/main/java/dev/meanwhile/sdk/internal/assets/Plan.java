package dev.meanwhile.sdk.internal.assets;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The server's answer to a sync. */
record Plan(
        List<String> releases,
        String digest,
        Map<String, String> groups,
        List<Download> download,
        List<String> remove,
        @Nullable String nonce,
        @Nullable String requestSha256) {

    record Download(
            String path,
            String sha256,
            long size,
            String url,
            @Nullable Patch patch) {}

    /** @param base the SHA-256 of the file that it applies to */
    record Patch(String base, long size, String url) {}
}
