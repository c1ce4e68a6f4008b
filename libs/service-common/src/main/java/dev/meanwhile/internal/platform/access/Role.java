package dev.meanwhile.internal.platform.access;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Locale;

/** Each role may do all that the ones before it may. */
public enum Role {
    /** Reads. */
    VIEWER,
    /** Helps one player at a time. */
    SUPPORT,
    /** Changes things for many players at once. */
    @JsonProperty("live-ops")
    LIVE_OPS,
    /** Manages operators and keys. */
    ADMIN;

    public boolean includes(Role other) {
        return compareTo(other) >= 0;
    }

    /** As the API spells it. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
