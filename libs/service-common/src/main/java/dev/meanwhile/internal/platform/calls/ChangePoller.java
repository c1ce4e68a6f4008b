package dev.meanwhile.internal.platform.calls;

import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Follows a change feed with a cursor. The cursor moves only once the changes have been applied, so after a failure
 * they come again.
 *
 * @param <P> a position in the feed
 * @param <C> what has changed since a position
 */
public final class ChangePoller<P, C> {
    private final Function<@Nullable P, C> feed;
    private final Function<C, P> next;
    private final Consumer<C> apply;
    private volatile @Nullable P position;

    /**
     * @param feed is asked with null the first time
     * @param next where an answer says to go on
     */
    public ChangePoller(Function<@Nullable P, C> feed, Function<C, P> next, Consumer<C> apply) {
        this.feed = feed;
        this.next = next;
        this.apply = apply;
    }

    public void poll() {
        C changes = feed.apply(position);
        apply.accept(changes);
        position = next.apply(changes);
    }

    public boolean hasPolled() {
        return position != null;
    }

    /** The next poll is like the first. */
    public void reset() {
        position = null;
    }
}
