package dev.meanwhile.internal.testing;

import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.AutoClose;

class FakeAssetsTest extends AssetTimelineContract {
    @AutoClose
    private final StubServices neighbours = new StubServices();

    private final TestClock clock = new TestClock();
    private final FakeAssets fake = new FakeAssets(neighbours, clock);

    @Override
    protected Caller assets() {
        return new Caller(neighbours.url());
    }

    @Override
    protected Instant now() {
        return clock.instant();
    }

    @Override
    protected void serve(UUID playerId, Instant from, String path, String text) {
        fake.serve(playerId, from, path, text);
    }
}
