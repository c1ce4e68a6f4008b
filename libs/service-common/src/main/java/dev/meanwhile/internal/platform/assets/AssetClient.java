package dev.meanwhile.internal.platform.assets;

import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.PostExchange;

/** What the other services ask of asset-service. */
public interface AssetClient {

    /**
     * Without a player, what everyone is served. Without {@code since}, it starts at the instant when a change made
     * now would take effect.
     */
    @GetExchange("/internal/assets/history")
    AssetHistory history(
            @RequestParam(required = false) @Nullable UUID player,
            @RequestParam(required = false) @Nullable Instant since);

    /** Whose history has grown since that position of the timeline. Without {@code after}, everyone's. */
    @GetExchange("/internal/assets/changes")
    AssetHistory.Changes changes(@RequestParam(required = false) @Nullable Long after);

    @GetExchange(FilesInForce.PATH)
    FilesInForce filesInForce();

    @GetExchange("/internal/blobs/{sha256}")
    byte[] blob(@PathVariable String sha256);

    @PostExchange(Enroller.PATH)
    void enrol(@RequestBody Enroller.Visitor visitor, @RequestAttribute Duration timeout);
}
