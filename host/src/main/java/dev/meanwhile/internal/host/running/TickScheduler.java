package dev.meanwhile.internal.host.running;

import io.netty.channel.EventLoop;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Ticks rooms on their event loop. The interval is cut into slots, so rooms neither tick at once nor have a timer each. */
@Component
class TickScheduler {
    private record Key(EventLoop loop, Duration interval) {}

    private static final long SLOT_MILLIS = 5;

    private final Map<Key, Wheel> wheels = new ConcurrentHashMap<>();
    private final WorldMeters meters;

    TickScheduler(WorldMeters meters) {
        this.meters = meters;
    }

    /** Call it on the loop. The room ticks until its {@link LiveWorld#tick} says that it is gone. */
    void start(EventLoop loop, LiveWorld room) {
        wheels.computeIfAbsent(new Key(loop, room.type.tickLength()), Wheel::new)
                .add(room);
    }

    private final class Wheel implements Runnable {
        private final Key key;
        private final List<List<LiveWorld>> slots;
        private final long slotNanos;
        private boolean turning;
        private long dueNanos;
        private int position;

        Wheel(Key key) {
            this.key = key;
            slots = Stream.<List<LiveWorld>>generate(ArrayList::new)
                    .limit(Math.min(100, key.interval().toMillis() / SLOT_MILLIS))
                    .toList();
            slotNanos = key.interval().toNanos() / slots.size();
        }

        void add(LiveWorld room) {
            Collections.min(slots, Comparator.comparingInt(List::size)).add(room);
            if (!turning) {
                turning = true;
                dueNanos = System.nanoTime();
                awaitNextSlot();
            }
        }

        @Override
        public void run() {
            position = (position + 1) % slots.size();
            List<LiveWorld> rooms = slots.get(position);
            long late = Math.max(0, System.nanoTime() - dueNanos);
            // After a stall, games go on from where they were: a burst of ticks would play on without the players.
            if (late > key.interval().toNanos()) {
                dueNanos += late;
            }
            if (!rooms.isEmpty()) {
                meters.tickLateness.record(late, TimeUnit.NANOSECONDS);
            }
            if (rooms.removeIf(room -> !room.tick()) && slots.stream().allMatch(List::isEmpty)) {
                turning = false;
            } else {
                awaitNextSlot();
            }
        }

        private void awaitNextSlot() {
            dueNanos += slotNanos;
            key.loop().schedule(this, dueNanos - System.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }
}
