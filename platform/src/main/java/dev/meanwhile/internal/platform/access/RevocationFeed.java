package dev.meanwhile.internal.platform.access;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Where {@link Revocations} come from. account-service has its own, and every other service asks account-service. */
public interface RevocationFeed {

    /** Those changed since then or, for null, all that are in force. */
    Revocation.Changes since(@Nullable Instant position);
}
