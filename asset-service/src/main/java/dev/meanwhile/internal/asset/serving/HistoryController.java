package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.assets.FilesInForce;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the server's own rules read for a player, at any time. */
@RestController
class HistoryController {
    private final ReleaseCatalogCache catalogs;
    private final Enrolments enrolments;
    private final Timeline timeline;
    private final ReadableFiles files;

    HistoryController(ReleaseCatalogCache catalogs, Enrolments enrolments, Timeline timeline, ReadableFiles files) {
        this.catalogs = catalogs;
        this.enrolments = enrolments;
        this.timeline = timeline;
        this.files = files;
    }

    @GetMapping(FilesInForce.PATH)
    FilesInForce inForce() {
        return files.inForce();
    }

    @GetMapping("/internal/assets/changes")
    AssetHistory.Changes changes(@RequestParam @Nullable Long after) {
        return timeline.changes(after);
    }

    @GetMapping("/internal/assets/history")
    AssetHistory history(@RequestParam @Nullable Instant since, @RequestParam @Nullable UUID player) {
        ReleaseCatalog catalog = catalogs.current();
        boolean placeable = player != null && !catalog.experiments().isEmpty();
        List<Enrolments.Placement> placements = placeable ? enrolments.placements(requireNonNull(player)) : List.of();
        return new ServerHistory(catalog, player, placements).since(since == null ? timeline.nextInstant() : since);
    }
}
