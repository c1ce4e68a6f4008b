package dev.meanwhile.internal.launcher;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

public final class ReasonOption {
    @Option(names = "--reason", paramLabel = "TEXT", description = "Why, for the audit log.")
    private @Nullable String reason;

    public @Nullable String text() {
        return reason;
    }

    public String query() {
        return reason == null ? "" : "?reason=" + AdminClient.escape(reason);
    }
}
