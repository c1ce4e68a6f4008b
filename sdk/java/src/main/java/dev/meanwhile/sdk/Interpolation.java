package dev.meanwhile.sdk;

import com.google.gson.JsonObject;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.ToDoubleFunction;

/**
 * Smooth motion from frames that arrive unevenly. Give it to a room as the listener, or pass it each frame, and ask it
 * for a {@link #sample()} at each draw. It runs three ticks behind the server, so the next frame is nearly always here.
 */
public final class Interpolation implements Room.Listener {
    private static final int TICKS_BEHIND = 3;
    private static final int KEPT_FRAMES = 40;

    /** A moment between two frames. Take whatever must not be blended, such as a score, {@code from} the earlier. */
    public record Sample(Frame from, Frame to, double fraction) {
        /** Blends one number of the view, such as the ball's x. */
        public double blend(ToDoubleFunction<JsonObject> number) {
            double start = number.applyAsDouble(from.view());
            return start + (number.applyAsDouble(to.view()) - start) * fraction;
        }
    }

    /** @param epoch when tick 0 would have arrived, had it been delayed as this frame was */
    private record Arrival(Frame frame, long epoch) {}

    private final Deque<Arrival> arrivals = new ArrayDeque<>();
    private final long tickNanos;
    private final LongSupplier nanoTime;
    private double shownTick = Double.NEGATIVE_INFINITY;

    /** @param tick the room's, such as 50 ms for pong */
    public Interpolation(Duration tick) {
        this(tick, System::nanoTime);
    }

    Interpolation(Duration tick, LongSupplier nanoTime) {
        this.tickNanos = tick.toNanos();
        this.nanoTime = nanoTime;
    }

    @Override
    public synchronized void onFrame(Frame frame) {
        long epoch = nanoTime.getAsLong() - frame.tick() * tickNanos;
        if (!arrivals.isEmpty() && isOnAnotherClock(arrivals.getLast(), frame, epoch)) {
            arrivals.clear();
            shownTick = Double.NEGATIVE_INFINITY;
        }
        if (arrivals.size() == KEPT_FRAMES) {
            arrivals.removeFirst();
        }
        arrivals.addLast(new Arrival(frame, epoch));
    }

    /** Empty before the first frame. It never goes back, and when frames stop it holds the last. */
    public synchronized Optional<Sample> sample() {
        if (arrivals.isEmpty()) {
            return Optional.empty();
        }
        // The least delayed frame tells the server's time best.
        long epoch = arrivals.stream().mapToLong(Arrival::epoch).min().getAsLong();
        double wanted = (double) (nanoTime.getAsLong() - epoch) / tickNanos - TICKS_BEHIND;
        shownTick = Math.max(
                shownTick, Math.min(wanted, (double) arrivals.getLast().frame().tick()));
        Frame from = arrivals.getFirst().frame();
        for (Arrival arrival : arrivals) {
            Frame to = arrival.frame();
            if (to.tick() > shownTick) {
                // Ticks without a frame changed nothing, so all the movement belongs to the last one.
                return Optional.of(new Sample(from, to, Math.max(0, shownTick - (double) (to.tick() - 1))));
            }
            from = to;
        }
        return Optional.of(new Sample(from, from, 0));
    }

    /** As after a room was paused, or moved to another server. */
    private boolean isOnAnotherClock(Arrival last, Frame frame, long epoch) {
        return frame.tick() < last.frame().tick() || epoch - last.epoch() > KEPT_FRAMES * tickNanos;
    }
}
