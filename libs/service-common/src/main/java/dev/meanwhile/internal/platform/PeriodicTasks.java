package dev.meanwhile.internal.platform;

import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Work that repeats while the service runs. Each task has a thread, so one that blocks delays no other. */
@Component
public class PeriodicTasks implements SmartLifecycle {

    private static final Logger log = LoggerFactory.getLogger(PeriodicTasks.class);

    private final List<Task> tasks = new ArrayList<>();
    private @Nullable ScheduledExecutorService threads;

    /** Call from a constructor. The first run is at start-up; the pause is counted from the end of each run. */
    public void every(Duration pause, String name, Runnable work) {
        tasks.add(new Task(pause, name, work));
    }

    @Override
    public void start() {
        threads = Executors.newScheduledThreadPool(tasks.size(), new CustomizableThreadFactory("periodic-"));
        for (Task task : tasks) {
            threads.scheduleWithFixedDelay(task, 0, task.pause.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    @Override
    public void stop() {
        if (threads != null) {
            threads.shutdown();
            threads = null;
        }
    }

    @Override
    public boolean isRunning() {
        return threads != null;
    }

    /** Periodic tasks outlast the web server and the rooms, whose last moments still need leases and deliveries. */
    @Override
    public int getPhase() {
        return 0;
    }

    /** Logs when it starts failing and when it recovers, so that an outage is two lines. */
    private static final class Task implements Runnable {
        private static final Duration TOLERATED = Duration.ofSeconds(20);

        private final Duration pause;
        private final String name;
        private final Runnable work;
        private Duration failingFor = Duration.ZERO;
        private boolean reported;

        Task(Duration pause, String name, Runnable work) {
            this.pause = pause;
            this.name = name;
            this.work = work;
        }

        @Override
        public void run() {
            try {
                work.run();
                if (reported) {
                    log.info("Able to {} again", name);
                }
                failingFor = Duration.ZERO;
                reported = false;
            } catch (RuntimeException | Error e) {
                failingFor = failingFor.plus(pause);
                // A neighbour that is starting or restarting is no news.
                boolean expected = e instanceof Problem && failingFor.compareTo(TOLERATED) < 0;
                if (!reported && !expected) {
                    log.warn("Unable to {}; will keep trying", name, e);
                    reported = true;
                }
            }
        }
    }
}
