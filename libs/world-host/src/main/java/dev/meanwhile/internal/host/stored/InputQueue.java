package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A stored world's queue, which also knows whether a worker is on it. Once closed, it takes nothing. */
final class InputQueue {
    /**
     * @param reply null unless the input is a request
     * @param rulesFailed whether this frame made the rules fail, and is here again only to be refused
     */
    record Entry(
            Input input, @Nullable CompletableFuture<Optional<byte[]>> reply, long queuedNanos, boolean rulesFailed) {

        /** Tells whoever waits for this input that it was not applied. */
        void fail(Problem problem) {
            if (reply != null) {
                reply.completeExceptionally(problem);
            } else if (input instanceof Input.Connected connected) {
                boolean byRules = problem.code().equals(RulesFailed.CODE);
                connected.connection().close(byRules ? CloseCode.RULES_FAILED : CloseCode.JOIN_AGAIN);
            }
        }

        private boolean isProfileOf(Player player) {
            return input instanceof Input.ProfileChanged changed
                    && changed.player().id().equals(player.id());
        }
    }

    enum Offer {
        /** The caller must start a worker. */
        FIRST,
        QUEUED,
        FULL,
        CLOSED
    }

    private final ArrayDeque<Entry> entries = new ArrayDeque<>(0);
    private boolean attended;
    private boolean nudged;
    private boolean closed;

    /** Without an entry, asks only for a round of whatever is due. */
    synchronized Offer offer(@Nullable Entry entry, int limit) {
        if (closed) {
            return Offer.CLOSED;
        }
        if (entry != null && entry.input() instanceof Input.ProfileChanged changed) {
            entries.removeIf(earlier -> earlier.isProfileOf(changed.player()));
        }
        if (entry == null) {
            nudged = true;
        } else if (entries.size() < limit) {
            entries.add(entry);
        } else {
            return Offer.FULL;
        }
        boolean first = !attended;
        attended = true;
        return first ? Offer.FIRST : Offer.QUEUED;
    }

    synchronized List<Entry> take(int most) {
        nudged = false;
        var taken = new ArrayList<Entry>();
        while (taken.size() < most && !entries.isEmpty()) {
            taken.add(entries.remove());
        }
        return taken;
    }

    /** They come next, in this order. */
    synchronized void putBack(List<Entry> unfinished) {
        nudged = true;
        for (int i = unfinished.size() - 1; i >= 0; i--) {
            entries.addFirst(unfinished.get(i));
        }
    }

    /** Ends a round. True if another is needed, and then the worker stays on. */
    synchronized boolean more() {
        attended = !closed && (nudged || !entries.isEmpty());
        return attended;
    }

    /** Gives what was left undone. */
    synchronized List<Entry> close() {
        closed = true;
        return take(Integer.MAX_VALUE);
    }

    synchronized boolean closeIfEmpty() {
        closed = entries.isEmpty();
        return closed;
    }
}
