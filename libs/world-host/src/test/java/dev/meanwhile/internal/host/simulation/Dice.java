package dev.meanwhile.internal.host.simulation;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** Every choice of a run, drawn from its seed. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    double between(double least, double most) {
        return random.nextDouble(least, most);
    }

    Duration millis(double least, double most) {
        return Duration.ofNanos((long) (between(least, most) * 1e6));
    }

    <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    long nextLong() {
        return random.nextLong();
    }

    UUID nextId() {
        return new UUID(random.nextLong(), random.nextLong());
    }
}
