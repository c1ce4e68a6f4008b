package dev.meanwhile.internal.launcher.up;

import dev.meanwhile.internal.postgres.LocalPostgres;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Starts the data folder's PostgreSQL again when it has died, and keeps trying while the cause, such as a full disk, lasts. */
final class PostgresSupervisor implements AutoCloseable {
    private static final long CHECK_SECONDS = 2;

    private final ScheduledExecutorService timer =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "postgres-supervisor"));
    private final LocalPostgres server;
    private final PrintWriter err;
    private boolean failing;

    PostgresSupervisor(LocalPostgres server, PrintWriter err) {
        this.server = server;
        this.err = err;
        timer.scheduleWithFixedDelay(this::check, CHECK_SECONDS, CHECK_SECONDS, TimeUnit.SECONDS);
    }

    private void check() {
        try {
            if (server.restartIfStopped()) {
                err.println("PostgreSQL had stopped, and is running again.");
            }
            failing = false;
        } catch (IOException | RuntimeException e) {
            if (!failing) {
                err.println(e.getMessage() + " Is the disk full? Trying again until it starts.");
            }
            failing = true;
        }
    }

    @Override
    public void close() {
        timer.shutdown();
    }
}
