package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import java.util.stream.Stream;

/** A game's own code threw, or passed a limit. The state may be half changed, so the world must not be used again. */
public final class RulesFailed extends RuntimeException {
    public static final String CODE = "rules_failed";
    public static final String DETAIL = "The game's rules failed. The server's log has the cause.";

    private static final int LONGEST_COMMAND = 1000;

    RulesFailed(WorldType type, Throwable cause) {
        super("The rules of " + type.name() + " failed: " + cause, cause);
    }

    /** A command can also be why the view fails, or the state cannot be stored, just after it. */
    RulesFailed(WorldType type, String playerId, Object command, Throwable cause) {
        super(
                "The rules of " + type.name() + " failed: " + cause + "; the last command was " + brief(command)
                        + " from player " + playerId,
                cause);
    }

    /** The exception, and the line of the game that it came from. */
    public String summary() {
        Throwable cause = requireNonNull(getCause());
        return Stream.of(cause.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> cause + " at " + frame)
                .orElse(cause.toString());
    }

    private static String brief(Object command) {
        String json = Json.VIEW.writeValueAsString(command);
        return json.length() <= LONGEST_COMMAND ? json : json.substring(0, LONGEST_COMMAND) + "...";
    }
}
