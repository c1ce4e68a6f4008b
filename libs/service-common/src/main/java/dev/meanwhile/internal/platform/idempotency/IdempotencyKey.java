package dev.meanwhile.internal.platform.idempotency;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.SerializationFeature;

/**
 * An {@code Idempotency-Key}, with who sent it and what for.
 *
 * @param scope a player's id or an operator's name; the same key from someone else is an unrelated request
 */
public record IdempotencyKey(String scope, String key, String requestHash) {

    public static final String HEADER = "Idempotency-Key";

    private static final int MAX_LENGTH = 200;

    /** {@code request} is everything that tells this request from another: the route's variables and the body. */
    public static IdempotencyKey of(Object scope, @Nullable String header, @Nullable Object... request) {
        if (header == null || header.isBlank()) {
            throw Problem.malformed(
                    "idempotency_key_required",
                    "Send a unique " + HEADER + " header of up to " + MAX_LENGTH + " characters.");
        }
        if (header.length() > MAX_LENGTH) {
            throw Problem.malformed(
                    "idempotency_key_too_long",
                    "The %s has %d characters, and may have %d at most."
                            .formatted(HEADER, header.length(), MAX_LENGTH));
        }
        // As plain maps with sorted keys, so that the order of fields makes no difference.
        byte[] canonical = Json.STRICT
                .writer(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
                .writeValueAsBytes(Json.STRICT.convertValue(request, List.class));
        return new IdempotencyKey(scope.toString(), header, Sha256.of(canonical));
    }

    /** As {@link #of}, for a route whose key is optional. */
    public static @Nullable IdempotencyKey ifSent(Object scope, @Nullable String header, @Nullable Object... request) {
        return header == null || header.isBlank() ? null : of(scope, header, request);
    }
}
