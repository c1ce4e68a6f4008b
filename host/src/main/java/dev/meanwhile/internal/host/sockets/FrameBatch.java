package dev.meanwhile.internal.host.sockets;

import io.netty.channel.EventLoop;
import io.netty.util.concurrent.FastThreadLocal;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The frames that an event loop's current task has produced, sent when it ends. A system call between two rooms would
 * push the rules and the encoder out of the processor's caches.
 */
final class FrameBatch {
    private record Parcel(Connection to, byte[] frame, int viewBytes) {}

    private static final FastThreadLocal<Queue<Parcel>> OF_THIS_LOOP = new FastThreadLocal<>() {
        @Override
        protected Queue<Parcel> initialValue() {
            return new ArrayDeque<>();
        }
    };

    private FrameBatch() {}

    /** Call it on the loop. */
    static void add(EventLoop loop, Connection to, byte[] frame, int viewBytes) {
        Queue<Parcel> parcels = OF_THIS_LOOP.get();
        if (parcels.isEmpty()) {
            loop.execute(() -> sendAll(parcels));
        }
        parcels.add(new Parcel(to, frame, viewBytes));
    }

    private static void sendAll(Queue<Parcel> parcels) {
        for (Parcel next = parcels.poll(); next != null; next = parcels.poll()) {
            next.to().sendNow(next.frame(), next.viewBytes());
        }
    }
}
