package dev.meanwhile.internal.platform.audit;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Who did what, when and why. */
public record AuditEntry(
        UUID id,
        Instant at,
        String operator,
        String service,
        String method,
        String route,
        @Nullable String reason,
        @Nullable Object details,
        String requestId)
        implements Message {

    @Override
    public Service to() {
        return Service.ACCOUNT;
    }

    @Override
    public String path() {
        return "/internal/audit";
    }
}
