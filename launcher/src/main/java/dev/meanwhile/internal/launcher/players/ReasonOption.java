package dev.meanwhile.internal.launcher.players;

import dev.meanwhile.internal.launcher.AdminClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class ReasonOption {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the audit log.")
    private @Nullable String reason;

    String query() {
        return reason == null ? "" : "?reason=" + AdminClient.escape(reason);
    }
}
