package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.web.Page;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps what was refused for good until an operator retries or discards it. */
@Component
public class DeadLetters {

    private static final Logger log = LoggerFactory.getLogger(DeadLetters.class);

    /** Past it, what is refused stays in the outbox and is tried again, so nothing is lost. */
    private static final int MAX_PER_KIND = 100_000;

    private static final int CHARACTERS_SHOWN = 2000;

    private static final UnnestTable<Delivery.Refused> REFUSALS = new UnnestTable<Delivery.Refused>("refusal")
            .number("id", Delivery.Refused::id)
            .text("code", refused -> refused.problem().code())
            .text("detail", refused -> refused.problem().detail().replace('\0', ' '));

    private static final String KEPT = "service, path, sender, player_id, barrier, body, request_id, created_at";

    private final JdbcClient jdbc;
    private volatile Map<String, Long> countByTransport = Map.of();

    DeadLetters(JdbcClient jdbc, List<Transport> transports, PeriodicTasks periodicTasks, MeterRegistry meters) {
        this.jdbc = jdbc;
        for (Transport transport : transports) {
            Gauge.builder("meanwhile.outbox.dead.letters", () -> countByTransport.getOrDefault(transport.name(), 0L))
                    .tag("transport", transport.name())
                    .register(meters);
        }
        periodicTasks.every(Duration.ofSeconds(15), "count dead letters", this::count);
    }

    /** Moves them out of the outbox. */
    void add(Route route, List<Delivery.Refused> refused) {
        if (refused.isEmpty()) {
            return;
        }
        int added = jdbc.sql("""
                        with moved as (
                          delete from outbox using (
                            select * from %1$s order by place
                            limit (select greatest(0, ? - count(*)) from dead_letter where path = ?)) refusal
                          where outbox.id = refusal.id returning outbox.*, code, detail)
                        insert into dead_letter (%2$s, code, detail)
                        select %2$s, code, detail from moved order by id""".formatted(REFUSALS.sql(), KEPT))
                .params(REFUSALS.arrays(refused))
                .params(MAX_PER_KIND, route.path())
                .update();
        if (added > 0) {
            log.warn(
                    "Dead letters for {}: {} more, the first refused with {}",
                    route.path(),
                    added,
                    refused.get(0).problem().getMessage());
            count();
        }
    }

    /** Newest first. */
    DeadLetter.Listing list(long before, int limit) {
        List<DeadLetter> rows = jdbc.sql("""
                        select *, substring(path from '[^/]*$') as kind, created_at as sent_at,
                               left(convert_from(body, 'UTF8'), ?) as message
                        from dead_letter where id < ? order by id desc limit ?""")
                .params(CHARACTERS_SHOWN, before, limit + 1)
                .query(DeadLetter.class)
                .list();
        Page<DeadLetter> page = Page.of(rows, limit, DeadLetter::id);
        long total =
                jdbc.sql("select count(*) from dead_letter").query(Long.class).single();
        return new DeadLetter.Listing(total, page.items(), page.next());
    }

    /** Queues them again, as old as they are: a refusal that has lasted is not waited out a second time. */
    int retry(DeadLetter.Range range) {
        int retried =
                jdbc.sql("""
                        with moved as (delete from dead_letter where id between ? and ? returning *)
                        insert into outbox (%1$s, due_at) select %1$s, now() from moved order by id""".formatted(KEPT)).params(range.from(), range.to()).update();
        count();
        return retried;
    }

    int discard(DeadLetter.Range range) {
        int discarded = jdbc.sql("delete from dead_letter where id between ? and ?")
                .params(range.from(), range.to())
                .update();
        count();
        return discarded;
    }

    /** For a kind that nobody misses after a while. */
    public void discardOlder(Route route, Duration age) {
        jdbc.sql("delete from dead_letter where path = ? and refused_at < now() - ? * interval '1 second'")
                .params(route.path(), age.toSeconds())
                .update();
    }

    private void count() {
        var counts = new HashMap<String, Long>();
        jdbc.sql("select service, path, count(*) from dead_letter group by service, path")
                .query(row -> {
                    var route = new Route(Service.valueOf(row.getString("service")), row.getString("path"));
                    counts.merge(route.transport(), row.getLong("count"), Long::sum);
                });
        countByTransport = counts;
    }
}
