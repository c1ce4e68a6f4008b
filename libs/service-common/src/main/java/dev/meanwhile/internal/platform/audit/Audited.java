package dev.meanwhile.internal.platform.audit;

import org.jspecify.annotations.Nullable;

/** A request body that goes into the audit log. One that holds a password or a file list overrides {@link #details}. */
public interface Audited {

    /** Why; without it, the audit log takes the query parameter {@code reason}. */
    default @Nullable String reason() {
        return null;
    }

    default Object details() {
        return this;
    }
}
