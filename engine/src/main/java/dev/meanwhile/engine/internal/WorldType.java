package dev.meanwhile.engine.internal;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.internal.json.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JavaType;

/**
 * A room type or a city type, checked and frozen.
 *
 * @param tickLength zero for a game that does not tick
 */
public record WorldType(
        String name,
        Rules<Object, Object, Object> rules,
        JavaType stateType,
        JavaType commandType,
        Set<Policy> policies,
        int seats,
        Duration tickLength,
        boolean stored,
        boolean recorded,
        Function<Player, String> pool,
        Predicate<Player> privateIf,
        List<Asset<?>> assets,
        boolean readsBalances,
        List<String> boards) {

    private static final int MAX_SEATS = 1000;
    private static final Duration SHORTEST_TICK = Duration.ofMillis(10);

    /** What the public builders fill in, so that they need no public getters. */
    public abstract static class Draft {
        private final String name;
        private final Rules<?, ?, ?> rules;
        protected final List<Asset<?>> assets = new ArrayList<>();
        protected final List<String> boards = new ArrayList<>();
        protected final Set<Policy> policies = EnumSet.noneOf(Policy.class);
        protected int seats = 2;
        protected Duration tickLength = Duration.ZERO;
        protected boolean stored;
        protected boolean recorded = true;
        protected Function<Player, String> pool = player -> "";
        protected Predicate<Player> privateIf = player -> false;
        protected boolean readsBalances;

        protected Draft(String name, Rules<?, ?, ?> rules) {
            this.name = Names.check("game", name);
            this.rules = rules;
        }
    }

    public WorldType {
        if (seats < 1 || seats > MAX_SEATS) {
            throw new IllegalArgumentException(name + " must have from 1 to " + MAX_SEATS + " seats");
        }
        if (!tickLength.isZero() && tickLength.compareTo(SHORTEST_TICK) < 0) {
            throw new IllegalArgumentException(name + " must tick at most every " + SHORTEST_TICK.toMillis() + " ms");
        }
        if (!tickLength.isZero() && (stored || rules instanceof Simulation)) {
            throw new IllegalArgumentException(name + " ticks, so it can be neither stored nor a Simulation");
        }
    }

    @SuppressWarnings("unchecked") // The state and the commands only ever come from these same rules.
    public static WorldType of(Draft draft) {
        var types = Json.STATE.getTypeFactory();
        JavaType[] arguments = types.findTypeParameters(types.constructType(draft.rules.getClass()), Rules.class);
        if (arguments.length == 0 || !arguments[1].getRawClass().isSealed()) {
            throw new IllegalArgumentException("The commands of " + draft.name + " must be a sealed interface");
        }
        return new WorldType(
                draft.name,
                (Rules<Object, Object, Object>) draft.rules,
                arguments[0],
                arguments[1],
                Set.copyOf(draft.policies),
                draft.seats,
                draft.tickLength,
                draft.stored,
                draft.recorded,
                draft.pool,
                draft.privateIf,
                List.copyOf(draft.assets),
                draft.readsBalances,
                List.copyOf(draft.boards));
    }

    public boolean has(Policy policy) {
        return policies.contains(policy);
    }

    public boolean ticks() {
        return !tickLength.isZero();
    }

    public @Nullable Simulation<Object, Object, Object> simulation() {
        return rules instanceof Simulation<Object, Object, Object> simulation ? simulation : null;
    }
}
