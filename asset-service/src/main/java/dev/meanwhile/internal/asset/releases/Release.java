package dev.meanwhile.internal.asset.releases;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A release without its list of files, which {@link Layers} has.
 *
 * @param id rises in the order of the layers
 * @param fingerprint a hash of its paths and their hashes
 * @param serverFiles those of its files that the server reads; a null hash is the default
 * @param rollouts in the order they were made; of those that are due, the last one counts
 */
public record Release(
        long id,
        String name,
        String fingerprint,
        Target target,
        int fileCount,
        long size,
        Instant createdAt,
        boolean deleted,
        PlayerHash draw,
        Map<String, @Nullable String> serverFiles,
        List<Rollout> rollouts) {

    public Rollout rolloutForDevices(Instant now) {
        return last(rollout -> !rollout.scheduled() || !rollout.at().isAfter(now));
    }

    public Rollout rolloutForServer(Instant at) {
        return last(rollout -> !rollout.at().isAfter(at));
    }

    /** What is still to come and has not been replaced, soonest first. */
    public List<Rollout> scheduled(Instant now) {
        var coming = new ArrayList<Rollout>();
        for (Rollout rollout : rollouts) {
            coming.removeIf(earlier -> !earlier.at().isBefore(rollout.at()));
            if (rollout.scheduled() && rollout.at().isAfter(now)) {
                coming.add(rollout);
            }
        }
        return coming;
    }

    /** A null player stands for one of whom nothing is known, and who gets only what all get. */
    public boolean reaches(Rollout rollout, @Nullable UUID player) {
        return player == null
                ? rollout.percent() == 100
                : rollout.players().contains(player) || draw.isWithin(rollout.percent(), player);
    }

    private Rollout last(Predicate<Rollout> due) {
        for (int i = rollouts.size() - 1; i >= 0; i--) {
            if (due.test(rollouts.get(i))) {
                return rollouts.get(i);
            }
        }
        return new Rollout(0, Set.of(), createdAt, false);
    }
}
