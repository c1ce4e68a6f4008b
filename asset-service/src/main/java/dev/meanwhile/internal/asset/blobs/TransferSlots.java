package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** The places for transfers in one direction. Anyone may download, so uploads have places of their own. */
final class TransferSlots {
    private final String direction;
    private final int limit;
    private final Semaphore places;
    private final Map<String, Integer> byOperator = new ConcurrentHashMap<>();

    TransferSlots(String direction, int limit, MeterRegistry meters) {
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

    /** One operator may have half of the places. */
    void begin(Operator operator) {
        begin();
        int share = Math.max(1, limit / 2);
        if (byOperator.merge(operator.name(), 1, Integer::sum) > share) {
            end(operator);
            throw Problem.unavailable(
                    "too_many_transfers", "One operator may have " + share + " " + direction + "s at once. Try again.");
        }
    }

    void end() {
        places.release();
    }

    void end(Operator operator) {
        byOperator.computeIfPresent(operator.name(), (name, count) -> count == 1 ? null : count - 1);
        end();
    }
}
