package dev.meanwhile.internal.platform.vitals;

import dev.meanwhile.internal.platform.PeriodicTasks;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Copies this replica's meters to the database, where any replica can sum them. */
@RestController
class VitalsLog {
    private final UUID process = UUID.randomUUID();
    private final JdbcClient jdbc;
    private final Clock clock;
    private final MeterRegistry meters;
    private Vitals.Minute noted = new Vitals.Minute(Instant.EPOCH, 0, 0, 0, 0);

    VitalsLog(JdbcClient jdbc, Clock clock, MeterRegistry meters, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.meters = meters;
        periodicTasks.every(Vitals.INTERVAL, "note the vitals", this::note);
        periodicTasks.every(
                Duration.ofHours(1),
                "forget old vitals",
                () -> jdbc.sql("delete from vitals where minute < ?")
                        .param(Timestamp.from(clock.instant().minus(Vitals.KEPT)))
                        .update());
    }

    @GetMapping(Vitals.PATH)
    Vitals since(@RequestParam Instant since) {
        return new Vitals(jdbc.sql("""
                select minute, sum(calls) as calls, sum(errors) as errors, sum(sockets) as sockets, sum(worlds) as worlds
                from vitals where minute >= ? group by minute""")
                .param(Timestamp.from(since))
                .query(Vitals.Minute.class)
                .list());
    }

    private void note() {
        Vitals.Minute now = totals();
        long calls = now.calls() - noted.calls();
        long errors = now.errors() - noted.errors();
        // An idle service writes nothing.
        if (calls + errors + now.sockets() + now.worlds() + noted.sockets() + noted.worlds() > 0) {
            jdbc.sql("""
                    insert into vitals values (?, ?, ?, ?, ?, ?) on conflict (minute, process) do update
                    set calls = vitals.calls + excluded.calls, errors = vitals.errors + excluded.errors,
                        sockets = excluded.sockets, worlds = excluded.worlds""")
                    .params(Timestamp.from(now.minute()), process, calls, errors, now.sockets(), now.worlds())
                    .update();
        }
        noted = now;
    }

    /** Calls and errors since this process began. */
    private Vitals.Minute totals() {
        long calls = 0;
        long errors = (long) meters.find("meanwhile.rules.failures").counters().stream()
                .mapToDouble(Counter::count)
                .sum();
        for (Timer route : meters.find("http.server.requests")
                .tag("uri", uri -> uri.startsWith("/v1/") || uri.startsWith("/admin/"))
                .timers()) {
            long count = route.count();
            calls += count;
            errors += "SERVER_ERROR".equals(route.getId().getTag("outcome")) ? count : 0;
        }
        return new Vitals.Minute(
                clock.instant().truncatedTo(ChronoUnit.MINUTES),
                calls,
                errors,
                gauge("meanwhile.sockets.open"),
                gauge("meanwhile.worlds.loaded"));
    }

    private long gauge(String name) {
        return (long)
                meters.find(name).gauges().stream().mapToDouble(Gauge::value).sum();
    }
}
