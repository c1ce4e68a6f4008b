package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** Declares a kind of room, as in {@code RoomType.of("pong", new Pong()).seats(2).tickEvery(Duration.ofMillis(50))}. */
public final class RoomType extends WorldType.Draft {

    private RoomType(String name, Rules<?, ?, ?> rules) {
        super(name, rules);
        policies.addAll(List.of(Policy.SEATS_EXPIRE_UNUSED, Policy.SEATS_EXPIRE_AFTER_DROP));
    }

    /** A room for two that acts only on commands, and on time if the rules are a {@link Simulation}. */
    public static RoomType of(String name, Rules<?, ?, ?> rules) {
        return new RoomType(name, rules);
    }

    public RoomType seats(int count) {
        seats = count;
        return this;
    }

    /** Calls {@link Rules#tick} at this interval. A room that ticks is neither stored nor a {@link Simulation}. */
    public RoomType tickEvery(Duration interval) {
        tickLength = interval;
        return this;
    }

    /** Keeps every command before answering it, so the game outlives its players' connections and the server. */
    public RoomType stored() {
        stored = true;
        policies.remove(Policy.SEATS_EXPIRE_AFTER_DROP);
        policies.addAll(List.of(Policy.WAKES_WHILE_UNLOADED, Policy.DRAIN_HANDS_OVER));
        return this;
    }

    /** Keeps no replay, as suits a fast room or one that never ends. */
    public RoomType unrecorded() {
        recorded = false;
        return this;
    }

    /**
     * A room with no match to finish, such as a plaza. A server that is stopping moves its players to another room at
     * once, where it would wait for any other room to end.
     */
    public RoomType lobby() {
        policies.add(Policy.DRAIN_REGROUPS);
        return this;
    }

    /** Matches only players for whom this gives the same text, such as a mode or a rating band. It may refuse. */
    public RoomType pool(Function<Player, String> poolOf) {
        pool = poolOf;
        return this;
    }

    /** A player who passes this test is not matched but gets a private room, as suits a game against the computer. */
    public RoomType privateIf(Predicate<Player> playsAlone) {
        privateIf = playsAlone;
        return this;
    }

    public RoomType reads(Asset<?>... files) {
        assets.addAll(List.of(files));
        return this;
    }

    /** Fills {@link Player#balances}, and keeps it current. */
    public RoomType readsBalances() {
        readsBalances = true;
        return this;
    }

    /** Adds a leaderboard to {@link Player#scores}. */
    public RoomType readsScore(String leaderboard) {
        boards.add(leaderboard);
        return this;
    }
}
