package dev.meanwhile.internal.asset.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.releases.FileChange.Source;
import dev.meanwhile.internal.asset.releases.FileChange.Variant;
import dev.meanwhile.internal.asset.releases.FileChange.Version;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Puts each file of a release beside the one that its players have without it, on each platform. */
@RestController
class FileChangeController {

    /** Stands for every platform that no release or build names. */
    private static final String OTHERS = "";

    private final Releases releases;
    private final Layers layers;
    private final ShippedBuilds builds;
    private final InstalledGames games;
    private final Clock clock;

    FileChangeController(Releases releases, Layers layers, ShippedBuilds builds, InstalledGames games, Clock clock) {
        this.releases = releases;
        this.layers = layers;
        this.builds = builds;
        this.games = games;
        this.clock = clock;
    }

    @GetMapping("/admin/v1/releases/{name}/changes")
    Page<FileChange> changes(
            @PathVariable String name,
            @RequestParam(defaultValue = "") String against,
            @RequestParam(defaultValue = "") String cursor,
            @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        Release release = releases.require(name);
        var paths = new TreeSet<>(layers.filesOf(release).keySet());
        List<Release> others;
        if (against.isEmpty()) {
            others = liveBeneath(release);
        } else {
            others = List.of(releases.require(against));
            paths.addAll(layers.filesOf(others.get(0)).keySet());
        }
        List<String> page =
                paths.tailSet(cursor, false).stream().limit(size + 1L).toList();
        return Page.of(compare(release, others, page), size, FileChange::path);
    }

    private List<Release> liveBeneath(Release release) {
        return releases.beneath(release).stream()
                .filter(lower -> lower.rolloutForDevices(clock.instant()).percent() > 0)
                .filter(lower -> lower.target().overlaps(release.target()))
                .toList();
    }

    private List<FileChange> compare(Release release, List<Release> others, List<String> paths) {
        List<ShippedBuild> latest = builds.latest(release.target());
        var variants = new LinkedHashMap<String, List<Variant>>();
        for (String platform : platforms(release, others, latest)) {
            Map<String, Version> shipped = shipped(platform, latest, paths);
            Map<String, Layers.Showing> before = stack(others, platform);
            Map<String, Layers.Showing> after = stack(List.of(release), platform);
            for (String path : paths) {
                variants.computeIfAbsent(path, ignored -> new ArrayList<>())
                        .add(Variant.of(
                                platform.equals(OTHERS) ? List.of() : List.of(platform),
                                version(before.get(path), shipped.get(path)),
                                version(after.get(path), shipped.get(path))));
            }
        }
        return variants.entrySet().stream()
                .map(entry -> FileChange.of(entry.getKey(), entry.getValue()))
                .toList();
    }

    /** The release's platforms, and those of another release that shares no device with it. */
    private static List<String> platforms(Release release, List<Release> others, List<ShippedBuild> builds) {
        var named = new TreeSet<>(release.target().platforms());
        others.stream()
                .filter(other -> release.target().platforms().isEmpty()
                        || !other.target().overlaps(release.target()))
                .forEach(other -> named.addAll(other.target().platforms()));
        if (!release.target().platforms().isEmpty()) {
            return List.copyOf(named);
        }
        builds.forEach(build -> named.add(build.platform));
        return Stream.concat(named.stream(), Stream.of(OTHERS)).toList();
    }

    private Map<String, Layers.Showing> stack(List<Release> lowestFirst, String platform) {
        return layers.stack(lowestFirst.stream()
                .filter(layer -> layer.target().hasPlatform(platform))
                .toList());
    }

    /** What there is with no release: the server's default, or else the file of the platform's latest build. */
    private Map<String, Version> shipped(String platform, List<ShippedBuild> latest, List<String> paths) {
        var shipped = new HashMap<String, Version>();
        for (ShippedBuild build : latest) {
            if (build.platform.equals(platform)) {
                String name = platform + " " + build.build;
                builds.files(build, paths)
                        .forEach((path, file) -> shipped.put(path, version(Source.BUILD, name, file)));
            }
        }
        for (String path : paths) {
            if (games.catalog().assets().containsKey(path)) {
                byte[] bytes = games.defaultAsset(path).orElseThrow();
                shipped.put(
                        path,
                        new Version(Source.DEFAULT, null, Sha256.of(bytes), bytes.length, new String(bytes, UTF_8)));
            }
        }
        return shipped;
    }

    private static @Nullable Version version(Layers.@Nullable Showing layer, @Nullable Version shipped) {
        return layer == null || layer.file().sha256() == null
                ? shipped
                : version(Source.RELEASE, layer.release().name(), layer.file());
    }

    private static Version version(Source source, String name, AssetFile file) {
        return new Version(source, name, requireNonNull(file.sha256()), file.size(), null);
    }
}
