package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Amounts;
import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.json.Json;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** One call into the rules. What it collects counts only if the call returns. */
final class WorldStep implements Step {
    /** A command tried to award something to what cannot be a player. */
    static final class NotAPlayer extends IllegalArgumentException {
        private static final int LONGEST_SHOWN = 64;

        NotAPlayer(String id) {
            super(Json.VIEW.writeValueAsString(id.substring(0, Math.min(id.length(), LONGEST_SHOWN)))
                    + " is not a player's id, so it cannot be given anything.");
        }
    }

    private static final int LONGEST_KEY = 100;

    private final World world;
    private final Header header;
    private final CallReason reason;
    private @Nullable SeededRandom chance;
    private @Nullable List<Effect> effects;
    private @Nullable List<Event> events;
    private boolean finish;

    WorldStep(World world, CallReason reason) {
        this.world = world;
        this.header = world.header;
        this.reason = reason;
    }

    /** Without the zeros, which a discount or a formula may well come to. */
    static Map<String, Long> positive(Map<String, Long> amounts) {
        var positive = new TreeMap<>(amounts);
        positive.values().removeIf(Long.valueOf(0)::equals);
        Amounts.check(positive);
        return positive;
    }

    void keep() {
        if (chance != null && reason != CallReason.SETTLE) {
            header.drawn = chance.drawn();
        }
        if (effects != null) {
            world.output().effects.addAll(effects);
        }
        if (events != null) {
            events.forEach(world.output()::add);
        }
        header.finished |= finish;
        world.changed |= finish || effects != null;
    }

    @Override
    public long tick() {
        return header.tick;
    }

    @Override
    public Instant now() {
        return world.type.ticks()
                ? header.startedAt.plusMillis(world.type.tickLength().toMillis() * header.tick)
                : header.calendar();
    }

    @Override
    public RandomGenerator random() {
        if (chance == null) {
            chance = reason == CallReason.SETTLE
                    ? new SeededRandom(header.seed, "settle", header.tick, 0)
                    : new SeededRandom(header.seed, "stream", 0, header.drawn);
        }
        return chance;
    }

    @Override
    public RandomGenerator random(String label) {
        return new SeededRandom(header.seed, "label " + label, header.tick, 0);
    }

    @Override
    public Options options() {
        return header.options;
    }

    @Override
    public <T> T asset(Asset<T> asset) {
        return world.served.get(asset);
    }

    @Override
    public <T> T asset(Asset<T> asset, Player player) {
        Seat seat = header.seats.get(player.id());
        return seat == null || world.type.has(Policy.OWNED) ? asset(asset) : seat.served.get(asset);
    }

    @Override
    public void emit(Object event) {
        send(null, event);
    }

    @Override
    public void tell(String playerId, Object event) {
        send(requireNonNull(playerId, "playerId"), event);
    }

    @Override
    public void award(String playerId, Map<String, Long> amounts) {
        pay(playerId, null, amounts);
    }

    @Override
    public void award(String playerId, String key, Map<String, Long> amounts) {
        if (key.length() > LONGEST_KEY || key.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException("An award's key is up to " + LONGEST_KEY + " printable characters");
        }
        pay(playerId, key, amounts);
    }

    @Override
    public void score(String playerId, String leaderboard, long value) {
        cause(new Effect.Scored(playerId, Names.check("leaderboard", leaderboard), value, header.tick));
    }

    @Override
    public void report(String playerId, String name, double value) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("The value of " + name + " must be finite");
        }
        cause(new Effect.Reported(playerId, Names.check("event", name), value, header.tick));
    }

    @Override
    public void finish() {
        if (world.type.has(Policy.NEVER_ENDS)) {
            throw new IllegalStateException("A city never ends");
        }
        finish = true;
    }

    private void send(@Nullable String to, Object event) {
        if (world.watched) {
            events = events == null ? new ArrayList<>() : events;
            events.add(Event.of(to, event));
        }
    }

    private void pay(String playerId, @Nullable String key, Map<String, Long> amounts) {
        Map<String, Long> paid = positive(amounts);
        if (paid.isEmpty()) {
            return;
        }
        if (reason == CallReason.COMMAND && !world.payees.test(requireNonNull(playerId, "playerId"))) {
            throw new NotAPlayer(playerId);
        }
        cause(new Effect.Awarded(playerId, key, paid));
    }

    private void cause(Effect effect) {
        requireNonNull(effect.playerId(), "playerId");
        // The ledger knows whether a key was earned the first time round.
        boolean countsOnce = effect instanceof Effect.Awarded award && award.key() != null;
        if (countsOnce || !isRelived()) {
            effects = effects == null ? new ArrayList<>() : effects;
            effects.add(effect);
        }
    }

    private boolean isRelived() {
        return (reason == CallReason.SETTLE || reason == CallReason.REBALANCE) && header.tick < header.firstNewAge;
    }
}
