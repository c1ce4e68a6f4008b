package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The calls that the rules may refuse. A refusal undoes what they changed in a stored world, and for a command with a
 * price. Elsewhere, a copy of the state would cost more than the call.
 */
final class RefusableCalls {
    private RefusableCalls() {}

    static void join(World world, Player player) {
        Checkpoint before = checkpointOfEveryAttempt(world);
        try {
            world.call(step -> world.type.rules().join(world.state, player, step), CallReason.OTHER);
        } catch (Refusal refusal) {
            throw rolledBack(before, refusal);
        }
    }

    static void command(World world, Player player, Object command, Ledger ledger) {
        Checkpoint before = checkpointOfEveryAttempt(world);
        Ledger.Charge charge = null;
        boolean applied = false;
        try {
            Map<String, Long> price = price(world, player, command);
            if (!price.isEmpty()) {
                charge = ledger.charge(player.id(), command, price);
                before = before == null ? new Checkpoint(world) : before;
            }
            world.call(step -> world.type.rules().apply(world.state, player, command, step), CallReason.COMMAND);
            applied = true;
        } catch (Refusal refusal) {
            throw rolledBack(before, refusal);
        } catch (RulesFailed failure) {
            if (!(failure.getCause() instanceof WorldStep.NotAPlayer payee)) {
                throw failure;
            }
            var refusal = new Refusal("invalid_player", String.valueOf(payee.getMessage()));
            if (!world.type.stored() && charge == null) {
                throw rolledBack(before, refusal);
            }
            // The rules did not choose to refuse, so they are not blamed for what can be undone.
            requireNonNull(before).undo();
            throw refusal;
        } finally {
            if (charge != null) {
                charge.settle(applied);
            }
        }
    }

    private static Map<String, Long> price(World world, Player player, Object command) {
        try {
            var step = new WorldStep(world, CallReason.OTHER);
            Map<String, Long> price = world.type.rules().price(world.state, player, command, step);
            return price.isEmpty() ? price : WorldStep.positive(price);
        } catch (Refusal refusal) {
            throw refusal;
        } catch (RuntimeException | Error e) {
            throw world.failure(e);
        }
    }

    private static @Nullable Checkpoint checkpointOfEveryAttempt(World world) {
        return world.type.stored() || world.lateRefusals != null ? new Checkpoint(world) : null;
    }

    private static Refusal rolledBack(@Nullable Checkpoint before, Refusal refusal) {
        if (before != null) {
            before.rollBack(refusal);
        }
        return refusal;
    }
}
