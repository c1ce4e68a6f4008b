package dev.meanwhile.internal.asset.releases;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Describes releases to operators. */
@Component
class ReleaseViews {

    record View(
            String name,
            Instant createdAt,
            Target.Terms target,
            int fileCount,
            long size,
            List<String> serverFiles,
            Rollout rollout,
            List<Rollout> scheduled,
            List<ExperimentUses.Use> experiments,
            List<String> warnings) {}

    private static final String NO_MAX_BUILD =
            "There is no maxBuild, so later builds get this release too, even if they ship newer files.";

    private final HiddenFiles hiddenFiles;
    private final ExperimentUses experiments;
    private final Clock clock;

    ReleaseViews(HiddenFiles hiddenFiles, ExperimentUses experiments, Clock clock) {
        this.hiddenFiles = hiddenFiles;
        this.experiments = experiments;
        this.clock = clock;
    }

    /** For a list. It reads no list of files, so it does not warn of hidden ones. */
    View brief(Release release) {
        return view(release, List.of());
    }

    /** @param ofChange the warnings of the change that is being answered */
    View full(Release release, List<String> ofChange) {
        var warnings = new ArrayList<>(ofChange);
        warnings.addAll(hiddenFiles.warnings(release, clock.instant()));
        return view(release, warnings);
    }

    private View view(Release release, List<String> firstWarnings) {
        Instant now = clock.instant();
        Target.Terms target = release.target().terms();
        var warnings = new ArrayList<>(firstWarnings);
        if (target.maxBuild() == null
                && release.fileCount() > release.serverFiles().size()) {
            warnings.add(NO_MAX_BUILD);
        }
        return new View(
                release.name(),
                release.createdAt(),
                target,
                release.fileCount(),
                release.size(),
                List.copyOf(release.serverFiles().keySet()),
                release.rolloutForDevices(now),
                release.scheduled(now),
                experiments.of(release),
                warnings);
    }
}
