package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.internal.platform.access.Operator;
import org.jspecify.annotations.Nullable;

/**
 * Why an entry is made.
 *
 * @param key what another service calls this effect, so that it happens once
 */
public record Cause(
        Kind kind,
        String reason,
        @Nullable String key,
        @Nullable String operator) {

    public enum Kind {
        AWARD,
        CHARGE,
        REFUND,
        GRANT,
        PURCHASE;

        /** The outbox repeats these until they are accepted, so they stop at the largest balance instead of failing. */
        boolean cannotBeRefused() {
            return this == AWARD || this == REFUND;
        }
    }

    public static Cause purchase(String offer) {
        return new Cause(Kind.PURCHASE, offer, null, null);
    }

    static Cause grant(String reason, Operator operator) {
        return new Cause(Kind.GRANT, reason, null, operator.name());
    }

    /** The reason is a game's text, and PostgreSQL stores no NUL. */
    static Cause effect(Kind kind, String key, String reason) {
        return new Cause(kind, reason.replace('\0', ' '), key, null);
    }
}
