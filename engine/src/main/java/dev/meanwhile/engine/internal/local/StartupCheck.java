package dev.meanwhile.engine.internal.local;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.StorableTypes;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Tries a game out before it is served: starts it, seats players, stores it, reads it back and compares. */
public final class StartupCheck {
    private static final List<Player> PLAYERS = List.of(
            Player.of("00000000-0000-4000-8000-000000000001", "Ann"),
            Player.of("00000000-0000-4000-8000-000000000002", "Bob"));
    private static final Instant NOW = Instant.parse("2030-01-07T00:00:00Z");

    private StartupCheck() {}

    /**
     * Throws {@link IllegalArgumentException} with a sentence that names the cause.
     *
     * @param assets the files that the game reads, by path
     */
    public static void run(WorldType type, Map<String, byte[]> assets) {
        try {
            StorableTypes.check(type.stateType());
        } catch (IllegalArgumentException e) {
            throw doesNotSurvive(type, String.valueOf(e.getMessage()), e);
        }
        try {
            InProcessHost host = InProcessHost.start(type, Options.NONE, 1, NOW, assets);
            for (Player player : PLAYERS) {
                host.seat(player);
                compareAcrossReload(host);
            }
        } catch (Refusal refusal) {
            // The game wants options or a balance, or has no more seats, so this is as far as a stranger gets.
        } catch (RulesFailed e) {
            throw new IllegalArgumentException(
                    "The rules of " + type.name() + " fail when the first players join: " + causeOf(e), e);
        }
    }

    private static void compareAcrossReload(InProcessHost host) {
        WorldType type = host.world().type();
        JsonNode shown = shownBy(host.world());
        JsonNode before;
        JsonNode after;
        try {
            before = Json.STATE.createArrayNode().add(stateOf(host.world())).add(shown);
            host.reload();
            after = Json.STATE.createArrayNode().add(stateOf(host.world())).add(shownBy(host.world()));
        } catch (RulesFailed e) {
            throw doesNotSurvive(type, "storing it and reading it back fails: " + causeOf(e), e);
        }
        for (int i = 0; i < before.size(); i++) {
            if (!before.get(i).equals(after.get(i))) {
                throw doesNotSurvive(type, difference("", before.get(i), after.get(i)), null);
            }
        }
    }

    private static JsonNode stateOf(World world) {
        return Json.STATE.createObjectNode().set("state", Json.STATE.readTree(Storage.stateOf(world)));
    }

    private static JsonNode shownBy(World world) {
        ObjectNode shown = Json.VIEW.createObjectNode().set("view", Json.VIEW.readTree(world.view()));
        byte[] mine = world.mine(PLAYERS.get(0).id());
        return mine == null ? shown : shown.set("mine", Json.VIEW.readTree(mine));
    }

    private static String difference(String place, JsonNode before, JsonNode after) {
        if (before.isObject() && after.isObject()) {
            for (String name : before.propertyNames()) {
                if (!before.get(name).equals(after.path(name))) {
                    return difference(place.isEmpty() ? name : place + "." + name, before.get(name), after.path(name));
                }
            }
        }
        return place + " was " + before + " and comes back as " + (after.isMissingNode() ? "nothing" : after);
    }

    private static String causeOf(RulesFailed failure) {
        Throwable cause = requireNonNull(failure.getCause());
        if (cause instanceof JacksonException json) {
            return json.getPath().isEmpty() || json.getPath().size() >= Json.MAX_DEPTH / 2
                    ? json.getOriginalMessage()
                    : json.getOriginalMessage() + " at " + json.getPathReference();
        }
        return cause.toString();
    }

    private static IllegalArgumentException doesNotSurvive(WorldType type, String why, @Nullable Throwable cause) {
        return new IllegalArgumentException("The state of " + type.name() + " does not survive JSON: " + why, cause);
    }
}
