package dev.meanwhile.internal.host.live;

import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.world.WorldMeters;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Ticks rooms on their event loop. The interval is cut into slots, so rooms neither tick at once nor have a timer each. */
@Component
class TickScheduler {
    interface Room {
        /** False once the room is gone. */
        boolean tick();
    }

    private record Key(ScheduledExecutorService loop, Duration interval) {}

    private static final long SLOT_MILLIS = 5;

    private final Map<Key, Wheel> wheels = new ConcurrentHashMap<>();
    private final HostRuntime runtime;
    private final WorldMeters meters;

    TickScheduler(HostRuntime runtime, WorldMeters meters) {
        this.runtime = runtime;
        this.meters = meters;
    }

    /** Call it on the loop. */
    void start(ScheduledExecutorService loop, Duration interval, Room room) {
        wheels.computeIfAbsent(new Key(loop, interval), Wheel::new).add(room);
    }

    private final class Wheel implements Runnable {
        private final Key key;
        private final List<List<Room>> slots;
        private final long slotNanos;
        private boolean turning;
        private long dueNanos;
        private int position;

        Wheel(Key key) {
            this.key = key;
            slots = Stream.<List<Room>>generate(ArrayList::new)
                    .limit(Math.min(100, key.interval().toMillis() / SLOT_MILLIS))
                    .toList();
            slotNanos = key.interval().toNanos() / slots.size();
        }

        void add(Room room) {
            Collections.min(slots, Comparator.comparingInt(List::size)).add(room);
            if (!turning) {
                turning = true;
                dueNanos = runtime.nanoTime();
                awaitNextSlot();
            }
        }

        @Override
        public void run() {
            position = (position + 1) % slots.size();
            List<Room> rooms = slots.get(position);
            long late = Math.max(0, runtime.nanoTime() - dueNanos);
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
            key.loop().schedule(this, dueNanos - runtime.nanoTime(), TimeUnit.NANOSECONDS);
        }
    }
}
