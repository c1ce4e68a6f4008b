package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.testing.AssetTimelineContract;
import dev.meanwhile.internal.testing.Caller;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(Studio.Tidying.class)
class TimelineContractTest extends AssetTimelineContract {
    @Override
    protected Caller assets() {
        return Studio.service().neighbour();
    }

    @Override
    protected Instant now() {
        return Studio.now();
    }

    @Override
    protected void serve(UUID playerId, Instant from, String path, String text) {
        String release = "release-" + UUID.randomUUID();
        Studio.publish(release, Map.of(path, Studio.upload(text)));
        Studio.tryRollOut(release, Map.of("percent", 0, "players", List.of(playerId), "at", from))
                .ok();
    }
}
