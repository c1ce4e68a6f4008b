package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.asset.experiments.Experiment;
import dev.meanwhile.internal.asset.releases.Device;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Rollout;
import dev.meanwhile.internal.asset.releases.Target;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All releases and experiments at one revision of the timeline, each in the order of the layers.
 *
 * @param releases those that are not deleted
 * @param serverReleases those that hold a file that the server reads, deleted or not
 * @param openExperiments those that have not stopped
 */
record ReleaseCatalog(
        long revision,
        List<Release> releases,
        List<Release> serverReleases,
        List<Experiment> experiments,
        List<Experiment> openExperiments) {

    enum Reason {
        EXPERIMENT,
        NAMED,
        IN_SHARE,
        OUTSIDE_SHARE,
        NOT_ROLLED_OUT,
        OTHER_PLATFORM,
        OTHER_BUILD,
        UNKNOWN_DEVICE;

        boolean serves() {
            return this == EXPERIMENT || this == NAMED || this == IN_SHARE;
        }
    }

    record Decision(
            Release release, Reason reason, @Nullable String experiment) {}

    static ReleaseCatalog of(long revision, List<Release> releases, List<Experiment> experiments) {
        return new ReleaseCatalog(
                revision,
                releases.stream().filter(release -> !release.deleted()).toList(),
                releases.stream()
                        .filter(release -> !release.serverFiles().isEmpty())
                        .toList(),
                experiments,
                experiments.stream()
                        .filter(experiment -> experiment.state() != Experiment.State.STOPPED)
                        .toList());
    }

    static List<Release> served(List<Decision> decisions) {
        return decisions.stream()
                .filter(decision -> decision.reason().serves())
                .map(Decision::release)
                .toList();
    }

    static Map<String, String> groups(List<Enrolments.Membership> memberships) {
        var groups = new LinkedHashMap<String, String>();
        memberships.forEach(
                one -> groups.put(one.experiment().key(), one.group().name()));
        return groups;
    }

    /** Whether this device gets each release, the lowest layer first. */
    List<Decision> decide(UUID player, @Nullable Device device, List<Enrolments.Membership> memberships, Instant now) {
        var decisions = new ArrayList<Decision>(releases.size());
        for (Release release : releases) {
            decisions.add(new Decision(release, onTarget(release, device, byRollout(release, player, now)), null));
        }
        for (Enrolments.Membership membership : memberships) {
            Release top = membership.group().release();
            if (top != null) {
                decisions.removeIf(decision -> decision.release().id() == top.id());
                decisions.add(new Decision(
                        top,
                        onTarget(top, device, Reason.EXPERIMENT),
                        membership.experiment().key()));
            }
        }
        return decisions;
    }

    private static Reason byRollout(Release release, UUID player, Instant now) {
        Rollout rollout = release.rolloutForDevices(now);
        if (release.reaches(rollout, player)) {
            return rollout.players().contains(player) ? Reason.NAMED : Reason.IN_SHARE;
        }
        return rollout.isEmpty() ? Reason.NOT_ROLLED_OUT : Reason.OUTSIDE_SHARE;
    }

    private static Reason onTarget(Release release, @Nullable Device device, Reason otherwise) {
        Target target = release.target();
        if (!otherwise.serves() || target.isAll()) {
            return otherwise;
        }
        if (device == null) {
            return Reason.UNKNOWN_DEVICE;
        }
        if (!target.hasPlatformOf(device)) {
            return Reason.OTHER_PLATFORM;
        }
        return target.has(device) ? otherwise : Reason.OTHER_BUILD;
    }
}
