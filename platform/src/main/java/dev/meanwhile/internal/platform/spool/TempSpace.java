package dev.meanwhile.internal.platform.spool;

import dev.meanwhile.internal.platform.problems.Problem;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A bounded amount of temporary disk, of which each caller may hold a share. A null caller has no share to keep to. */
public class TempSpace {
    private final Map<Object, Long> usedByCaller = new HashMap<>();
    private final long capacity;
    private final long share;
    private final String refusalCode;
    private final String contents;
    private long used;

    /** @param contents what a refusal calls them, as in "large saves" */
    public TempSpace(long capacity, long share, String refusalCode, String contents) {
        this.capacity = capacity;
        this.share = share;
        this.refusalCode = refusalCode;
        this.contents = contents;
    }

    public TempFile open(@Nullable Object caller) throws IOException {
        return new TempFile(this, caller);
    }

    public synchronized long used() {
        return used;
    }

    /** Throws a 503 if the bytes do not fit. */
    public synchronized void take(@Nullable Object caller, long bytes) {
        if (used + bytes > capacity) {
            throw Problem.unavailable(refusalCode, "Too many " + contents + " are on their way. Try again.");
        }
        if (caller != null && usedByCaller.getOrDefault(caller, 0L) + bytes > share) {
            throw Problem.unavailable(
                    refusalCode,
                    "One player may have " + share + " bytes of " + contents + " on their way. Try again.");
        }
        add(caller, bytes);
    }

    public synchronized void giveBack(@Nullable Object caller, long bytes) {
        add(caller, -bytes);
    }

    private void add(@Nullable Object caller, long bytes) {
        used += bytes;
        if (caller != null) {
            usedByCaller.merge(caller, bytes, Long::sum);
            usedByCaller.remove(caller, 0L);
        }
    }
}
