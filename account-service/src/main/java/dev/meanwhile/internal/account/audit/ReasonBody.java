package dev.meanwhile.internal.account.audit;

import dev.meanwhile.internal.platform.audit.Audited;
import org.jspecify.annotations.Nullable;

/** The body of an admin write that needs nothing but its reason. */
public record ReasonBody(@Override @Nullable String reason) implements Audited {
    private static final int MAX_LENGTH = 1000;

    public ReasonBody {
        reason = checkIfGiven(reason);
    }

    /** An empty reason is none. */
    public static @Nullable String checkIfGiven(@Nullable String reason) {
        return reason == null || reason.isBlank() ? null : check(reason);
    }

    public static String check(String reason) {
        if (reason.isBlank() || reason.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("A reason has 1 to " + MAX_LENGTH + " characters.");
        }
        return reason.strip();
    }
}
