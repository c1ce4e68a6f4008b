package dev.meanwhile.engine.internal.local;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.protocol.FrameSink;
import java.util.ArrayDeque;
import java.util.Queue;

/** Holds frames until the room is done with an input, so that a listener may send from within its callback. */
final class FrameQueue {
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean delivering;

    FrameSink lineTo(Bridge.Listener listener) {
        return new FrameSink() {
            @Override
            public void send(byte[] frame, int viewBytes) {
                waiting.add(() -> listener.frame(frame.clone()));
            }

            @Override
            public void close(CloseCode why) {
                waiting.add(() -> listener.closed(why.code()));
            }
        };
    }

    void deliver() {
        if (delivering) {
            return;
        }
        delivering = true;
        try {
            while (!waiting.isEmpty()) {
                waiting.remove().run();
            }
        } finally {
            delivering = false;
        }
    }
}
