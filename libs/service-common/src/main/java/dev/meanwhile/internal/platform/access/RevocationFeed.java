package dev.meanwhile.internal.platform.access;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;

/** Where {@link Revocations} come from. account-service has its own, and every other service asks account-service. */
public interface RevocationFeed {

    /** Those changed since then or, for null, all that are in force. */
    @GetExchange("/internal/revocations")
    Revocation.Changes since(@RequestParam(name = "since", required = false) @Nullable Instant position);
}
