package dev.meanwhile.internal.platform.spool;

import dev.meanwhile.internal.platform.problems.Problem;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A bounded amount of temporary disk, of which each caller may hold a share. When it is full, whoever holds the most loses
 * an unfinished file, so that a few callers cannot keep the others out. Neither rule binds a null caller.
 */
public class TempSpace {
    private final Map<Object, Long> usedByCaller = new HashMap<>();

    /** Oldest first. */
    private final Set<TempFile> unfinished = new LinkedHashSet<>();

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
        var file = new TempFile(this, caller);
        synchronized (this) {
            unfinished.add(file);
        }
        return file;
    }

    public synchronized long used() {
        return used;
    }

    /** Throws a 503 if the bytes do not fit. */
    public synchronized void take(@Nullable Object caller, long bytes) {
        long wanted = usedBy(caller) + bytes;
        if (caller != null && wanted > share) {
            throw Problem.unavailable(
                    refusalCode,
                    "One player may have " + share + " bytes of " + contents + " on their way. Try again.");
        }
        while (used + bytes > capacity) {
            unfinished.stream()
                    .filter(file -> file.size() > 0 && usedBy(file.caller()) > wanted)
                    .max(Comparator.comparingLong(file -> usedBy(file.caller())))
                    .orElseThrow(this::full)
                    .close();
        }
        add(caller, bytes);
    }

    public synchronized void giveBack(@Nullable Object caller, long bytes) {
        add(caller, -bytes);
    }

    synchronized void finish(TempFile file) {
        unfinished.remove(file);
    }

    Problem full() {
        return Problem.unavailable(refusalCode, "Too many " + contents + " are on their way. Try again.");
    }

    private long usedBy(@Nullable Object caller) {
        return caller == null ? 0 : usedByCaller.getOrDefault(caller, 0L);
    }

    private void add(@Nullable Object caller, long bytes) {
        used += bytes;
        if (caller != null) {
            usedByCaller.merge(caller, bytes, Long::sum);
            usedByCaller.remove(caller, 0L);
        }
    }
}
