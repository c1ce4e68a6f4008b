package dev.meanwhile.internal.platform.outbox;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A message that its receiver refused for good.
 *
 * @param kind the last word of its route, such as {@code awards}
 * @param message the start of its JSON
 */
public record DeadLetter(
        long id,
        String kind,
        String sender,
        @Nullable UUID playerId,
        String message,
        String requestId,
        Instant sentAt,
        Instant refusedAt,
        String code,
        String detail) {

    /** @param total how many the service has, on all pages */
    public record Listing(
            long total, List<DeadLetter> items, @Nullable String next) {}

    /** The letters with ids in this range, both ends included. A letter that is refused again gets a higher id. */
    public record Range(long from, long to) {}

    public record Count(int count) {}
}
