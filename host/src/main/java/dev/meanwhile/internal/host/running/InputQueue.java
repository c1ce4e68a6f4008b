package dev.meanwhile.internal.host.running;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stored world's queue, which also knows whether a worker is on it. Once closed, it takes nothing. */
final class InputQueue {
    enum Offer {
        /** The caller must start a worker. */
        FIRST,
        QUEUED,
        FULL,
        CLOSED
    }

    private final ArrayDeque<Task> tasks = new ArrayDeque<>(0);
    private boolean attended;
    private boolean nudged;
    private boolean closed;

    /** Without a task, asks only for a round of whatever is due. */
    synchronized Offer offer(@Nullable Task task, int limit) {
        if (closed) {
            return Offer.CLOSED;
        }
        if (task instanceof Task.Update update) {
            tasks.removeIf(update::supersedes);
        }
        if (task == null) {
            nudged = true;
        } else if (tasks.size() < limit) {
            tasks.add(task);
        } else {
            return Offer.FULL;
        }
        boolean first = !attended;
        attended = true;
        return first ? Offer.FIRST : Offer.QUEUED;
    }

    synchronized List<Task> take(int most) {
        nudged = false;
        var taken = new ArrayList<Task>();
        while (taken.size() < most && !tasks.isEmpty()) {
            taken.add(tasks.remove());
        }
        return taken;
    }

    /** They come next, in this order. */
    synchronized void putBack(List<Task> unfinished) {
        nudged = true;
        for (int i = unfinished.size() - 1; i >= 0; i--) {
            tasks.addFirst(unfinished.get(i));
        }
    }

    /** Ends a round. True if another is needed, and then the worker stays on. */
    synchronized boolean more() {
        attended = !closed && (nudged || !tasks.isEmpty());
        return attended;
    }

    /** Gives what was left undone. */
    synchronized List<Task> close() {
        closed = true;
        return take(Integer.MAX_VALUE);
    }

    synchronized boolean closeIfEmpty() {
        closed = tasks.isEmpty();
        return closed;
    }
}
