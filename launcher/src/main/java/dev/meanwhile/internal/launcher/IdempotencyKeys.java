package dev.meanwhile.internal.launcher;

import dev.meanwhile.internal.platform.Sha256;
import java.util.HashMap;
import java.util.Map;

/** The Idempotency-Keys of one command's writes. The same command with the same seed makes the same keys. */
final class IdempotencyKeys {
    private final String seed;
    private final Map<String, Integer> made = new HashMap<>();

    IdempotencyKeys(String seed) {
        this.seed = seed;
    }

    String seed() {
        return seed;
    }

    /** Counted for each route, since a second run skips the uploads that the first one finished. */
    synchronized String next(String method, String path) {
        String route = method + " " + path.replaceFirst("\\?.*", "");
        return Sha256.of(seed + " " + route + " " + made.merge(route, 1, Integer::sum));
    }
}
