package dev.meanwhile.internal.asset.releases;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The files of releases, and what they come to when laid over each other. */
@Component
public class Layers {
    /** A file, and the layer that it shows through from. */
    public record Showing(AssetFile file, Release release) {}

    private final JdbcClient jdbc;
    private final Cache<Long, NavigableMap<String, AssetFile>> recent;

    Layers(JdbcClient jdbc, ReleaseSettings settings) {
        this.jdbc = jdbc;
        this.recent = Caffeine.newBuilder()
                .maximumWeight(settings.cachedFiles())
                .weigher((Long id, NavigableMap<String, AssetFile> files) -> files.size() + 1)
                .build();
    }

    NavigableMap<String, AssetFile> filesOf(Release release) {
        return recent.get(release.id(), this::load);
    }

    /**
     * By path. A file also hides any lower one that could not share a device with it, so a later release can rename
     * {@code Car.png} to {@code car.png}, or turn a file into a folder.
     */
    public Map<String, Showing> stack(List<Release> lowestFirst) {
        var showing = new LinkedHashMap<String, Showing>();
        var space = new PathCollisions();
        boolean alone = lowestFirst.size() == 1;
        for (int i = lowestFirst.size() - 1; i >= 0; i--) {
            Release release = lowestFirst.get(i);
            for (AssetFile file : filesOf(release).values()) {
                if (!showing.containsKey(file.path())
                        && (alone || file.sha256() == null || space.occupy(file.path()) == null)) {
                    showing.put(file.path(), new Showing(file, release));
                }
            }
        }
        return showing;
    }

    /** The first path of one release that would hide a file of the other in a {@link #stack}, or be hidden by it. */
    public Optional<String> sharedPath(Release one, Release other) {
        return overlapping(one, other).map(AssetFile::path).findFirst();
    }

    /** The paths of the lower release where the upper one gives something else. */
    List<String> hiddenPaths(Release lower, Release upper) {
        Map<String, AssetFile> above = filesOf(upper);
        return overlapping(lower, upper)
                .filter(file -> !file.equals(above.get(file.path())))
                .map(AssetFile::path)
                .toList();
    }

    private Stream<AssetFile> overlapping(Release one, Release other) {
        Map<String, AssetFile> others = filesOf(other);
        var space = new PathCollisions();
        others.values().stream().filter(file -> file.sha256() != null).forEach(file -> space.occupy(file.path()));
        return filesOf(one).values().stream()
                .filter(file ->
                        others.containsKey(file.path()) || (file.sha256() != null && !space.hasRoomFor(file.path())));
    }

    private NavigableMap<String, AssetFile> load(long releaseId) {
        var files = new TreeMap<String, AssetFile>();
        jdbc.sql("select path, sha256, size from release_file where release_id = ?")
                .param(releaseId)
                .query(row -> {
                    var file = new AssetFile(row.getString(1), row.getString(2), row.getLong(3));
                    files.put(file.path(), file);
                });
        return Collections.unmodifiableNavigableMap(files);
    }
}
