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
    private static final FastThreadLocal<Queue<Runnable>> OF_THIS_LOOP = new FastThreadLocal<>() {
        @Override
        protected Queue<Runnable> initialValue() {
            return new ArrayDeque<>();
        }
    };

    private FrameBatch() {}

    /** Call it on the loop. */
    static void add(EventLoop loop, Runnable send) {
        Queue<Runnable> sends = OF_THIS_LOOP.get();
        if (sends.isEmpty()) {
            loop.execute(() -> sendAll(sends));
        }
        sends.add(send);
    }

    private static void sendAll(Queue<Runnable> sends) {
        for (Runnable next = sends.poll(); next != null; next = sends.poll()) {
            next.run();
        }
    }
}
