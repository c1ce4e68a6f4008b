package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.internal.Blueprint;

/** A game's own code threw, or passed a limit. The state may be half changed, so the world must not be used again. */
public final class RulesFailed extends RuntimeException {
    public static final String CODE = "rules_failed";
    public static final String DETAIL = "The game's rules failed. The server's log has the cause.";

    RulesFailed(Blueprint type, Throwable cause) {
        super("The rules of " + type.name() + " failed: " + cause, cause);
    }
}
