package dev.meanwhile.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.meanwhile.sdk.internal.Json;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class InterpolationTest {
    long millis;
    final Interpolation buffer = new Interpolation(Duration.ofMillis(50), () -> millis * 1_000_000);

    @Test
    void unevenArrivalsGiveEvenMotionThreeTicksBehind() {
        var random = new Random(7);
        long tick = 0;
        long arrival = 0;
        for (millis = 0; millis < 5_000; millis++) {
            while (arrival <= millis) {
                arrive(tick, tick * 50);
                tick++;
                arrival = tick * 50 + (tick % 10 < 2 ? 0 : random.nextInt(100));
            }
            assertThat(x()).isCloseTo(Math.max(0, millis - 150), within(1e-6));
        }
    }

    @Test
    void whenFramesStopItHoldsTheLast() {
        assertThat(buffer.sample()).isEmpty();
        arrive(0, 0);
        millis = 50;
        arrive(1, 10);
        millis = 9_000;
        assertThat(x()).isEqualTo(10);
    }

    @Test
    void afterQuietTicksTheMoveTakesOneTick() {
        arrive(0, 0);
        millis = 5_000;
        arrive(100, 10);
        millis = 5_100;
        assertThat(x()).isZero();
        millis = 5_125;
        assertThat(x()).isEqualTo(5);
    }

    @Test
    void itFollowsARoomThatComesBackOnAnotherClock() {
        arrive(500, 7);
        x();
        millis = 60_000;
        arrive(1, 0);
        millis += 50;
        arrive(2, 10);
        millis += 125;
        assertThat(x()).isEqualTo(5);
    }

    private void arrive(long tick, long x) {
        buffer.onFrame(new Frame(tick, Json.object("x", x), null, List.of()));
    }

    private double x() {
        return buffer.sample().orElseThrow().blend(view -> view.get("x").getAsDouble());
    }
}
