package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One entry in a stored world's queue. */
sealed interface Task {
    record Ask(Request request, CompletableFuture<Optional<byte[]>> answer) implements Task {}

    record Enter(Connection connection) implements Task {}

    record Send(Connection connection, ClientFrame frame, long queuedNanos) implements Task {}

    record Exit(Connection connection) implements Task {}

    record Update(Player player) implements Task {
        boolean supersedes(Task other) {
            return other instanceof Update earlier && earlier.player.id().equals(player.id());
        }
    }

    /** Tells whoever waits for this task that it was not done. */
    default void fail(Problem problem) {
        if (this instanceof Ask ask) {
            ask.answer().completeExceptionally(problem);
        } else if (this instanceof Enter enter) {
            enter.connection()
                    .close(problem.code().equals(RulesFailed.CODE) ? CloseCode.RULES_FAILED : CloseCode.JOIN_AGAIN);
        }
    }
}
