package dev.meanwhile.engine.turns;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.turns.Turns.Desk;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Rules for turns that everyone plays at once. Orders are queued, and carried out together when all players are ready
 * or time is up.
 *
 * <p>Until then they reach the game only through {@link #preview}, which has no {@link Step} and whose answer goes to
 * their author alone. So no view, event or random draw can depend on them. Who is ready is secret too: a
 * {@code ready} that others saw withdrawn would tell them of a change of orders.
 *
 * @param <W> the world: a mutable class whose fields survive JSON
 * @param <C> the commands
 * @param <V> what everyone in the room may see
 */
public abstract class SecretTurns<W, C extends TurnCommand, V> implements Simulation<Turns<W, C>, C, V> {

    /** How many orders a player may queue in one turn. */
    public static final int MAX_ORDERS = 100;

    record Mine<C>(List<C> orders, boolean ready, Object preview) {}

    /** The world at the start of turn 1. */
    protected abstract W begin(Step step);

    /** How long each turn of this room lasts at most: a second or more. */
    protected abstract Duration turnLength(Step step);

    /** A player takes a seat. Throw a {@link Refusal} to turn them away. */
    protected abstract void enter(W world, Player player, Step step);

    /** A player is gone for good, and so are their queued orders. */
    protected abstract void exit(W world, Player player, Step step);

    /** The name, balances, scores or assets of a player changed. */
    protected void refresh(W world, Player player, Step step) {}

    /** Whether free seats may still be taken. */
    protected boolean admits(W world, int turn) {
        return true;
    }

    /**
     * What one player would have with their orders applied. It changes nothing. It also judges each new order, which is
     * queued unless this throws a {@link Refusal}; orders that it has accepted must stay acceptable until the turn ends.
     */
    protected abstract Object preview(W world, String playerId, List<C> orders);

    /** Carries out a turn. The orders are by player id, in the order of joining, with an entry for every player. */
    protected abstract void resolve(W world, int turn, Map<String, List<C>> orders, Step step);

    /** Whether the game has ended. The room finishes after the turn that makes this true. */
    protected abstract boolean over(W world);

    /** What everyone in the room may see. The turn ends at the deadline at the latest. */
    protected abstract V view(W world, int turn, Instant deadline);

    @Override
    public final Turns<W, C> start(Step step) {
        var turns = new Turns<W, C>(begin(step), turnLength(step).toSeconds());
        if (turns.turnSeconds < 1) {
            throw new IllegalArgumentException("A turn must last a second or more");
        }
        turns.startClock(step);
        return turns;
    }

    @Override
    public final boolean open(Turns<W, C> turns) {
        return admits(turns.world, turns.turn);
    }

    @Override
    public final void join(Turns<W, C> turns, Player player, Step step) {
        enter(turns.world, player, step);
        turns.desks.put(player.id(), new Desk<>());
    }

    @Override
    public final void update(Turns<W, C> turns, Player player, Step step) {
        refresh(turns.world, player, step);
    }

    @Override
    public final void leave(Turns<W, C> turns, Player player, Step step) {
        turns.desks.remove(player.id());
        exit(turns.world, player, step);
        endTurnIfAllReady(turns, step);
    }

    @Override
    public final void apply(Turns<W, C> turns, Player player, C command, Step step) {
        Integer meant = command.turn();
        if (meant != null && meant != turns.turn) {
            throw new Refusal("wrong_turn", "This is turn " + turns.turn + ", not turn " + meant + ".");
        }
        Desk<C> desk = turns.deskOf(player);
        if (command instanceof TurnCommand.Ready) {
            desk.ready = true;
            endTurnIfAllReady(turns, step);
        } else if (command instanceof TurnCommand.Undo) {
            undo(desk);
        } else {
            queue(turns.world, player, desk.orders, command);
        }
    }

    private void undo(Desk<C> desk) {
        Refusal.unless(desk.ready || !desk.orders.isEmpty(), "nothing_to_undo", "You have no orders in this turn.");
        if (!desk.orders.isEmpty()) {
            desk.orders.remove(desk.orders.size() - 1);
        }
        desk.ready = false;
    }

    private void queue(W world, Player player, List<C> orders, C order) {
        Refusal.unless(
                orders.size() < MAX_ORDERS, "too_many_orders", "A turn takes " + MAX_ORDERS + " orders at most.");
        var tried = new ArrayList<>(orders);
        tried.add(order);
        preview(world, player.id(), List.copyOf(tried));
        orders.add(order);
    }

    @Override
    public final long quietSeconds(Turns<W, C> turns) {
        return turns.secondsLeft;
    }

    @Override
    public final void drift(Turns<W, C> turns, long seconds) {
        turns.secondsLeft -= seconds;
    }

    @Override
    public final void settle(Turns<W, C> turns, Step step) {
        if (turns.secondsLeft == 0) {
            endTurn(turns, step);
        }
    }

    @Override
    public final V view(Turns<W, C> turns) {
        return view(turns.world, turns.turn, turns.deadline);
    }

    @Override
    public final Object mine(Turns<W, C> turns, Player player) {
        Desk<C> desk = turns.deskOf(player);
        List<C> orders = List.copyOf(desk.orders);
        return new Mine<>(orders, desk.ready, preview(turns.world, player.id(), orders));
    }

    private void endTurnIfAllReady(Turns<W, C> turns, Step step) {
        if (!turns.desks.isEmpty() && turns.desks.values().stream().allMatch(desk -> desk.ready)) {
            endTurn(turns, step);
        }
    }

    private void endTurn(Turns<W, C> turns, Step step) {
        Map<String, List<C>> orders = new LinkedHashMap<>();
        turns.desks.forEach((playerId, desk) -> orders.put(playerId, List.copyOf(desk.orders)));
        turns.desks.replaceAll((playerId, desk) -> new Desk<>());
        resolve(turns.world, turns.turn, orders, step);
        if (over(turns.world)) {
            step.finish();
        } else {
            turns.turn++;
            turns.startClock(step);
        }
    }
}
