package dev.meanwhile.internal.platform.outbox;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.Neighbours;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Delivers the outbox, on one lane per receiver so that a service that hangs holds up no other. */
@Component
class OutboxRelay implements AutoCloseable {

    private record Parcel(long id, String path, byte[] body, String requestId, int attempts) {}

    private record Backlog(Service service, boolean due, double overdueSeconds) {}

    private static final Logger log = LoggerFactory.getLogger(OutboxRelay.class);
    private static final int BATCH = 100;
    private static final int ATTEMPT_WORTH_A_WARNING = 6;

    private final JdbcClient jdbc;
    private final Neighbours neighbours;
    private final Map<Service, ExecutorService> lanes = new EnumMap<>(Service.class);
    private volatile double oldestSeconds;

    OutboxRelay(JdbcClient jdbc, Neighbours neighbours, Chores chores, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.neighbours = neighbours;
        for (Service service : Service.values()) {
            // One waiting round is enough: it will find whatever has been stored by then.
            lanes.put(
                    service,
                    new ThreadPoolExecutor(
                            0,
                            1,
                            1,
                            TimeUnit.MINUTES,
                            new ArrayBlockingQueue<>(1),
                            new CustomizableThreadFactory("outbox-"),
                            new ThreadPoolExecutor.DiscardPolicy()));
        }
        chores.every(Duration.ofSeconds(1), "read the outbox", this::lookForWork);
        Gauge.builder("meanwhile.outbox.age", () -> oldestSeconds)
                .baseUnit("seconds")
                .register(meters);
    }

    void wake(Service service) {
        requireNonNull(lanes.get(service)).execute(() -> deliverAll(service));
    }

    private void lookForWork() {
        List<Backlog> backlogs = jdbc.sql("""
                        select service, min(due_at) <= now() as due,
                               coalesce(extract(epoch from now() - min(created_at) filter (where attempts > 0)), 0)
                                 as overdue_seconds
                        from outbox group by service""").query(Backlog.class).list();
        oldestSeconds =
                backlogs.stream().mapToDouble(Backlog::overdueSeconds).max().orElse(0);
        backlogs.stream().filter(Backlog::due).forEach(backlog -> wake(backlog.service()));
    }

    private void deliverAll(Service service) {
        try {
            List<Parcel> batch;
            do {
                batch = claim(service);
                for (Parcel parcel : batch) {
                    if (!deliver(service, parcel)) {
                        return;
                    }
                }
            } while (batch.size() == BATCH);
        } catch (RuntimeException e) {
            log.debug("The outbox is out of reach; the next round tries again", e);
        }
    }

    /** Claiming sets the next attempt, so a crash needs no clean-up. */
    private List<Parcel> claim(Service service) {
        return jdbc.sql("""
                        with claimed as (
                          update outbox
                          set attempts = attempts + 1, due_at = now() + least(attempts + 2, 15) * interval '1 second'
                          where id in (select id from outbox where service = ? and due_at <= now()
                                       order by due_at limit ? for update skip locked)
                          returning id, path, body, request_id, attempts)
                        select * from claimed order by id""").params(service.name(), BATCH).query(Parcel.class).list();
    }

    /** False if the receiver is down, so that the rest of the batch can wait. */
    private boolean deliver(Service service, Parcel parcel) {
        try (var ignored = RequestIds.enter(parcel.requestId())) {
            neighbours.postBytes(service, parcel.path(), parcel.body());
        } catch (Problem problem) {
            if (parcel.attempts() == ATTEMPT_WORTH_A_WARNING) {
                log.warn("Cannot deliver {} yet; will keep trying: {}", parcel.path(), problem.getMessage());
            }
            return problem.status() != 503;
        }
        jdbc.sql("delete from outbox where id = ?").param(parcel.id()).update();
        return true;
    }

    @Override
    public void close() {
        lanes.values().forEach(ExecutorService::shutdownNow);
    }
}
