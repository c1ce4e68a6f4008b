package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.Semaphore;

/** The places for transfers in one direction. Anyone may download, so uploads have places of their own. */
final class Transfers {
    private final String direction;
    private final int limit;
    private final Semaphore places;

    Transfers(String direction, int limit, MeterRegistry meters) {
        this.direction = direction;
        this.limit = limit;
        this.places = new Semaphore(limit);
        Gauge.builder("meanwhile.blobs.transfers", () -> limit - places.availablePermits())
                .tag("direction", direction)
                .register(meters);
    }

    void begin() {
        if (!places.tryAcquire()) {
            throw Problem.unavailable(
                    "too_many_transfers", limit + " " + direction + "s are in progress, the limit. Try again.");
        }
    }

    void end() {
        places.release();
    }
}
