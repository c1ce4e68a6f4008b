package dev.meanwhile.engine;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * The rules of a room or a city. One instance serves every room of its type, so everything that changes belongs in the
 * state. The same seed and inputs must give the same game: take time and chance from the {@link Step}, and iterate in a
 * defined order.
 *
 * @param <S> the state: a mutable class whose fields survive JSON
 * @param <C> the commands: a sealed interface of records, where {@code BuyPlane} arrives as {@code "type": "buyPlane"}.
 *     A component is required unless it is {@code @Nullable}
 * @param <V> what everyone in the room may see
 */
public interface Rules<S, C, V> {

    S start(Step step);

    /** A player takes a seat. Spectators never reach the rules. Throw a {@link Refusal} to turn the player away. */
    default void join(S state, Player player, Step step) {}

    /** A player gives up their seat for good, did not return in time, or was deleted. */
    default void leave(S state, Player player, Step step) {}

    /** A seated player dropped or came back. Only rooms that are not stored are told. */
    default void presence(S state, Player player, boolean online, Step step) {}

    /** The name, balances, scores or assets of a seated player changed. */
    default void update(S state, Player player, Step step) {}

    /** Carries out a command, or throws a {@link Refusal} before changing anything. */
    void apply(S state, Player player, C command, Step step);

    /**
     * What a command costs the player's ledger. The amount is taken before {@link #apply} and given back if the command
     * is refused. An amount of zero is free. This method changes nothing, and may itself refuse.
     */
    default Map<String, Long> price(S state, Player player, C command, Step step) {
        return Map.of();
    }

    /** Runs once a tick, after that tick's commands, in a room that {@linkplain RoomType#tickEvery ticks}. */
    default void tick(S state, Step step) {}

    /** Whether free seats may still be taken. */
    default boolean open(S state) {
        return true;
    }

    /** What everyone in the room may see. There is no default, so nothing is public by accident. */
    V view(S state);

    /** What only this player may see. */
    default @Nullable Object mine(S state, Player player) {
        return null;
    }

    /**
     * The state has been read back, from storage or to undo a refused command: refill its {@code transient} fields, such
     * as an asset. Change nothing else.
     */
    default void opened(S state, Step step) {}

    /** The format of the stored state. Raise it when older code could no longer read what this code writes. */
    default int stateVersion() {
        return 1;
    }

    /** Rewrites a stored state from {@code version} to {@code version + 1}, in place. */
    default void upgrade(ObjectNode state, int version) {}
}
