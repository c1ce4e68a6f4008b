package dev.meanwhile.internal.platform.audit;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.time.Instant;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

    public static final String PATH = "/internal/audit";

    private static final Pattern PLAYER_IN_ROUTE =
            Pattern.compile("/(?:players|scores|testers)/(" + Names.PLAYER_ID + ")");

    @Override
    public Service to() {
        return Service.ACCOUNT;
    }

    @Override
    public String path() {
        return PATH;
    }

    @Override
    public @Nullable UUID playerId() {
        Matcher player = PLAYER_IN_ROUTE.matcher(route);
        return player.find() ? UUID.fromString(player.group(1)) : null;
    }
}
