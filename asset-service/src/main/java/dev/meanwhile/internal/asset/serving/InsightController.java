package dev.meanwhile.internal.asset.serving;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.asset.releases.AssetFile;
import dev.meanwhile.internal.asset.releases.Device;
import dev.meanwhile.internal.asset.releases.Layers;
import dev.meanwhile.internal.asset.releases.PlayerHash;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.releases.Rollout;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Answers an operator's questions with the code that answers devices. */
@RestController
class InsightController {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Why(
            String name,
            boolean served,
            ReleaseCatalog.Reason reason,
            @Nullable String experiment) {
        static Why of(ReleaseCatalog.Decision decision) {
            return new Why(
                    decision.release().name(), decision.reason().serves(), decision.reason(), decision.experiment());
        }
    }

    record ServedFile(String path, @Nullable String sha256, long size, String release) {
        static ServedFile of(Layers.Showing showing) {
            AssetFile file = showing.file();
            return new ServedFile(
                    file.path(), file.sha256(), file.size(), showing.release().name());
        }
    }

    record Served(
            @Nullable String platform,
            @Nullable String build,
            List<Why> releases,
            Map<String, String> groups,
            Page<ServedFile> files) {}

    private final ReleaseCatalogCache catalogs;
    private final Releases releases;
    private final Enrolments enrolments;
    private final LastSyncs lastSyncs;
    private final Layers layers;
    private final Clock clock;

    InsightController(
            ReleaseCatalogCache catalogs,
            Releases releases,
            Enrolments enrolments,
            LastSyncs lastSyncs,
            Layers layers,
            Clock clock) {
        this.catalogs = catalogs;
        this.releases = releases;
        this.enrolments = enrolments;
        this.lastSyncs = lastSyncs;
        this.layers = layers;
        this.clock = clock;
    }

    @GetMapping("/admin/v1/assets/players/{id}")
    Served served(
            @PathVariable UUID id,
            @RequestParam @Nullable String platform,
            @RequestParam @Nullable String build,
            @RequestParam(defaultValue = "") String cursor,
            @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        Device device = lastSyncs.device(id, TypedText.cleanOrNull(platform), TypedText.cleanOrNull(build));
        ReleaseCatalog catalog = catalogs.current();
        List<Enrolments.Membership> memberships = enrolments.of(id, catalog.openExperiments());
        List<ReleaseCatalog.Decision> decisions = catalog.decide(id, device, memberships, clock.instant());
        List<ServedFile> files = new TreeMap<>(layers.stack(ReleaseCatalog.served(decisions)))
                .tailMap(cursor, false).values().stream()
                        .limit(size + 1L)
                        .map(ServedFile::of)
                        .toList();
        return new Served(
                device == null ? null : device.platform(),
                device == null ? null : device.build(),
                decisions.stream().map(Why::of).toList(),
                ReleaseCatalog.groups(memberships),
                Page.of(files, size, ServedFile::path));
    }

    @GetMapping("/admin/v1/releases/{name}/reach")
    LastSyncs.Reach reach(@PathVariable String name, @RequestParam @Nullable Double percent) {
        Release release = releases.require(name);
        Rollout now = release.rolloutForDevices(clock.instant());
        return lastSyncs.reach(
                release,
                percent == null ? now : new Rollout(PlayerHash.checkPercent(percent), now.players(), now.at(), false));
    }
}
