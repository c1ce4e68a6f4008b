package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.blobs.Hashes;
import dev.meanwhile.internal.platform.text.TypedText;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.util.StdConverter;

/** What a device says of itself. */
record SyncRequest(
        String platform,
        String build,

        @JsonDeserialize(contentConverter = ToHash.class) @Nullable
        Map<String, String> shipped,

        @JsonDeserialize(contentConverter = ToHash.class) @Nullable
        Map<String, String> downloaded,

        @Nullable String digest,
        @Nullable String nonce) {

    /** Checks while the body is read, since millions of tiny entries would take far more memory than their bytes. */
    static final class ToHash extends StdConverter<String, String> {
        @Override
        public String convert(String text) {
            return Hashes.check(text);
        }
    }

    private static final int NONCE_LENGTH = 128;

    SyncRequest {
        digest = TypedText.cleanOrNull(digest);
        if (nonce != null && nonce.length() > NONCE_LENGTH) {
            throw new IllegalArgumentException("nonce: " + NONCE_LENGTH + " characters at most");
        }
    }
}
