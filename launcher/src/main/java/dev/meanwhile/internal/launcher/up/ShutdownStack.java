package dev.meanwhile.internal.launcher.up;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** What has been started. A signal or a failed start stops it all, the newest first. */
final class ShutdownStack {
    interface Starter<T extends AutoCloseable> {
        T start() throws IOException;
    }

    private final Deque<AutoCloseable> parts = new ArrayDeque<>();
    private final Thread onSignal = new Thread(this::stopAndExit, "stop");
    private final PrintWriter err;

    /** Fair, so that a signal during the start is served before the next part starts. */
    private final Lock lock = new ReentrantLock(true);

    ShutdownStack(PrintWriter err) {
        this.err = err;
        Runtime.getRuntime().addShutdownHook(onSignal);
    }

    /** A signal waits for the part that is starting, so that nothing is left behind half started. */
    <T extends AutoCloseable> T start(Starter<T> starter) throws IOException {
        lock.lock();
        try {
            T part = starter.start();
            parts.push(part);
            return part;
        } finally {
            lock.unlock();
        }
    }

    void abort() {
        lock.lock();
        try {
            stop();
            Runtime.getRuntime().removeShutdownHook(onSignal);
        } finally {
            lock.unlock();
        }
    }

    private void stopAndExit() {
        err.println("Stopping.");
        lock.lock();
        try {
            // The JVM's own exit code would tell a supervisor that being asked to stop was a failure.
            Runtime.getRuntime().halt(stop() ? 0 : 1);
        } finally {
            lock.unlock();
        }
    }

    private boolean stop() {
        boolean clean = true;
        while (!parts.isEmpty()) {
            try {
                parts.pop().close();
            } catch (Exception e) {
                err.println("Something did not stop cleanly: " + e.getMessage());
                clean = false;
            }
        }
        return clean;
    }
}
