package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.players.PlayerData;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Adds each event to its player's totals as it arrives, so that results read one row per player. */
@Component
class Events implements PlayerData {
    record Event(String id, String name, double value, Instant at) {}

    record Timed(Reported event, Instant at) {}

    private static final int FORGOTTEN_AT_ONCE = 10_000;

    private static final String STORE_AND_COUNT = """
            with fresh as (
                insert into event
                select :player, :fromServer, id, name, value, at, :now
                from unnest(:ids::text[], :names::text[], :values::float8[], :times::timestamptz[])
                  as sent (id, name, value, at)
                on conflict do nothing returning name, value, at
            ), gained as (
                select distinct name from fresh
            ), noticed as (
                update experiment_metric set arrived = true where not arrived and event in (select name from gained)
            ), counted as (
                update enrolment set totals = array(
                    select totals[number] + (
                        select coalesce(sum(case kind when 'SUM' then value else 1 end), 0) from fresh
                        where fresh.name = event and (not :fromServer or enrolled_at <= at) and (
                            day is null or day = floor(greatest(0, extract(epoch from at - enrolled_at)) / 86400)))
                    from experiment_metric metric where metric.experiment_id = enrolment.experiment_id order by number)
                where player_id = :player and not tester
                  and experiment_id in (select experiment_id from experiment_metric
                                        join experiment on id = experiment_id join gained on gained.name = event
                                        where stopped_at is null)
            )
            select count(*) from fresh""";

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final ExperimentSettings settings;
    private final MeterRegistry meters;

    Events(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            ExperimentSettings settings,
            PeriodicTasks periodicTasks,
            MeterRegistry meters) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.settings = settings;
        this.meters = meters;
        periodicTasks.every(Duration.ofMinutes(10), "forget old events", this::forgetOld);
    }

    /** Gives how many were new. A client's events happen as they arrive. */
    int recordFromClient(UUID playerId, List<Reported> events) {
        Instant now = clock.instant();
        return record(
                playerId,
                false,
                events.stream().map(event -> new Timed(event, now)).toList());
    }

    void recordFromServer(UUID playerId, List<Timed> events) {
        record(playerId, true, events);
    }

    private int record(UUID playerId, boolean fromServer, List<Timed> timed) {
        List<Reported> events = timed.stream().map(Timed::event).toList();
        Timestamp now = Timestamp.from(clock.instant());
        int fresh = requireNonNull(transactions.execute(status -> {
            // Two batches of one player would otherwise take their rows in different orders.
            jdbc.sql("select pg_advisory_xact_lock(?)")
                    .param(playerId.getLeastSignificantBits())
                    .query()
                    .listOfRows();
            int stored = jdbc.sql(STORE_AND_COUNT)
                    .param("player", playerId)
                    .param("fromServer", fromServer)
                    .param(
                            "times",
                            timed.stream().map(event -> event.at().toString()).toArray(String[]::new))
                    .param("now", now)
                    .param("ids", events.stream().map(Reported::id).toArray(String[]::new))
                    .param("names", events.stream().map(Reported::name).toArray(String[]::new))
                    .param(
                            "values",
                            events.stream().mapToDouble(Reported::amount).toArray())
                    .query(Integer.class)
                    .single();
            if (stored > 0) {
                forgetBeyondLimit(playerId, fromServer);
            }
            return stored;
        }));
        meters.counter("meanwhile.experiments.events", "source", fromServer ? "server" : "client")
                .increment(fresh);
        return fresh;
    }

    @Override
    public String section() {
        return "events";
    }

    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("select id, name, value, at from event where player_id = ? order by at, id")
                .param(playerId)
                .query(Event.class)
                .list();
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from event where player_id = ?").param(playerId).update();
    }

    void forgetOld() {
        int rows;
        do {
            rows = jdbc.sql("""
                            delete from event where ctid = any(array(
                                select ctid from event
                                where received_at < least(?, (select min(started_at) from experiment where stopped_at is null))
                                limit ?))""")
                    .params(Timestamp.from(clock.instant().minus(settings.keepEvents())), FORGOTTEN_AT_ONCE)
                    .update();
        } while (rows == FORGOTTEN_AT_ONCE);
    }

    /** They are in the totals already. Refusing new ones instead would hide the keenest players from the results. */
    private void forgetBeyondLimit(UUID playerId, boolean fromServer) {
        jdbc.sql("""
                        delete from event where player_id = :player and from_server = :fromServer and arrival <= (
                            select arrival from event where player_id = :player and from_server = :fromServer
                            order by arrival desc offset :kept limit 1)""")
                .param("player", playerId)
                .param("fromServer", fromServer)
                .param("kept", settings.eventsPerPlayer())
                .update();
    }
}
