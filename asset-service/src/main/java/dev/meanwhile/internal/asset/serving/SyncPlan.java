package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.internal.asset.patches.Patches;
import dev.meanwhile.internal.asset.releases.AssetFile;
import dev.meanwhile.internal.asset.releases.Layers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way from what a device has to what it should have. */
record SyncPlan(List<Download> download, List<String> remove) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Download(
            String path,
            String sha256,
            long size,
            String url,
            @Nullable Patch patch) {}

    record Patch(String base, long size, String url) {}

    /** What a device reports, path to hash. */
    record Holdings(Map<String, String> shipped, Map<String, String> downloaded) {
        /** Whether this file must be in the download folder, as opposed to the shipped one serving. */
        boolean needsCopyOf(AssetFile file) {
            return file.sha256() != null && !file.sha256().equals(shipped.get(file.path()));
        }

        Stream<Patches.Step> stepsTo(AssetFile file) {
            return Stream.of(downloaded.get(file.path()), shipped.get(file.path()))
                    .filter(Objects::nonNull)
                    .map(base -> new Patches.Step(base, requireNonNull(file.sha256())));
        }
    }

    static final SyncPlan NOTHING = new SyncPlan(List.of(), List.of());

    /** How much less the device downloads by taking the patches. */
    long bytesSaved() {
        return download.stream()
                .mapToLong(file ->
                        file.patch() == null ? 0 : file.size() - file.patch().size())
                .sum();
    }

    static SyncPlan of(Holdings device, Map<String, Layers.Showing> wanted, Patches patches, String blobUrl) {
        List<AssetFile> lacking = wanted.values().stream()
                .map(Layers.Showing::file)
                .filter(file -> device.needsCopyOf(file)
                        && !Objects.equals(file.sha256(), device.downloaded().get(file.path())))
                .toList();
        Map<Patches.Step, Patches.Patch> ready =
                patches.find(lacking.stream().flatMap(device::stepsTo).collect(Collectors.toSet()));
        var download = new ArrayList<Download>(lacking.size());
        for (AssetFile file : lacking) {
            Patch smallest = device.stepsTo(file)
                    .map(ready::get)
                    .filter(Objects::nonNull)
                    .min(Comparator.comparingLong(Patches.Patch::size))
                    .map(patch -> new Patch(patch.base(), patch.size(), blobUrl + patch.sha256()))
                    .orElse(null);
            String hash = requireNonNull(file.sha256());
            download.add(new Download(file.path(), hash, file.size(), blobUrl + hash, smallest));
        }
        List<String> remove = device.downloaded().keySet().stream()
                .filter(path -> {
                    Layers.Showing showing = wanted.get(path);
                    return showing == null || !device.needsCopyOf(showing.file());
                })
                .toList();
        return new SyncPlan(download, remove);
    }
}
