package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Who is in which group. An assignment is stored, and only an operator who forces a tester changes one. */
@Component
public class Enrolments implements PlayerData {
    public record Membership(Experiment experiment, Experiment.Group group) {}

    /** From this instant the server's rules treat the player as one of that group, or of none. */
    public record Placement(long experimentId, @Nullable Integer groupNumber, Instant at) {}

    record Tester(UUID playerId, String group) {}

    private record Row(long experimentId, @Nullable Integer groupNumber) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final Timeline timeline;
    private final Counter enrolled;

    Enrolments(
            JdbcClient jdbc, TransactionTemplate transactions, Clock clock, Timeline timeline, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.timeline = timeline;
        this.enrolled = meters.counter("meanwhile.experiments.enrolments");
    }

    /** The player's groups in these experiments, after joining those that admit them. */
    public List<Membership> enrol(UUID playerId, Instant accountCreatedAt, List<Experiment> open) {
        Map<Long, Row> rows = rows(playerId, open);
        List<Experiment> admitting = open.stream()
                .filter(experiment ->
                        !rows.containsKey(experiment.id()) && experiment.admits(playerId, accountCreatedAt))
                .toList();
        admitting.forEach(experiment -> join(experiment, playerId));
        return admitting.isEmpty() ? memberships(rows, open) : of(playerId, open);
    }

    public List<Membership> of(UUID playerId, List<Experiment> open) {
        return memberships(rows(playerId, open), open);
    }

    /** In the order they were made. */
    public List<Placement> placements(UUID playerId) {
        return jdbc.sql("select * from placement where player_id = ? order by id")
                .param(playerId)
                .query(Placement.class)
                .list();
    }

    List<Tester> testers(Experiment experiment) {
        return jdbc.sql("""
                        select player_id, group_number from enrolment
                        where experiment_id = ? and tester and group_number is not null order by player_id""")
                .param(experiment.id())
                .query((row, number) -> new Tester(
                        row.getObject(1, UUID.class),
                        experiment.groups().get(row.getInt(2)).name()))
                .list();
    }

    void force(Experiment experiment, UUID playerId, int group) {
        transactions.executeWithoutResult(status -> {
            jdbc.sql("""
                            insert into enrolment values (?, ?, ?, true, ?, '{}')
                            on conflict (experiment_id, player_id) do update
                            set group_number = excluded.group_number, tester = true""").params(experiment.id(), playerId, group, now()).update();
            place(experiment, playerId, group);
        });
    }

    /** Each keeps the group of the same name. One whose group is gone, or who had none, is a tester in no group. */
    void moveTesters(Experiment from, Experiment to) {
        jdbc.sql("""
                        insert into enrolment
                        select ?, player_id, null, true, enrolled_at, '{}' from enrolment where experiment_id = ?""").params(to.id(), from.id()).update();
        List<String> groups = to.groups().stream().map(Experiment.Group::name).toList();
        for (Tester tester : testers(from)) {
            if (groups.contains(tester.group())) {
                force(to, tester.playerId(), groups.indexOf(tester.group()));
            }
        }
    }

    /** The row stays, since a player who has seen other groups' files must not be enrolled as an ordinary one. */
    void takeOut(Experiment experiment, UUID playerId) {
        transactions.executeWithoutResult(status -> {
            int rows = jdbc.sql(
                            "update enrolment set group_number = null where experiment_id = ? and player_id = ? and tester")
                    .params(experiment.id(), playerId)
                    .update();
            if (rows == 0) {
                throw Problem.notFound("tester_not_found", playerId + " is not a tester of " + experiment.key() + ".");
            }
            place(experiment, playerId, null);
        });
    }

    @Override
    public String section() {
        return "experiments";
    }

    @Override
    public Object export(UUID playerId) {
        record Exported(String experiment, @Nullable String group, boolean tester, Instant enrolledAt) {}
        return jdbc.sql("""
                        select key as experiment, name as "group", tester, enrolled_at
                        from enrolment join experiment on id = experiment_id
                        left join experiment_group part on (part.experiment_id, number) = (id, group_number)
                        where player_id = ? order by id""").param(playerId).query(Exported.class).list();
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from enrolment where player_id = ?").param(playerId).update();
        jdbc.sql("delete from placement where player_id = ?").param(playerId).update();
    }

    private void join(Experiment experiment, UUID playerId) {
        int group = experiment.groupFor(playerId);
        transactions.executeWithoutResult(status -> {
            int rows = jdbc.sql("""
                            insert into enrolment
                            select id, ?, ?, false, ?, array_fill(0::float8, array[?])
                            from experiment where id = ? and stopped_at is null
                            on conflict do nothing""")
                    .params(playerId, group, now(), experiment.metrics().size(), experiment.id())
                    .update();
            if (rows == 1) {
                place(experiment, playerId, group);
                enrolled.increment();
            }
        });
    }

    private void place(Experiment experiment, UUID playerId, @Nullable Integer group) {
        if (experiment.changesServerRules()) {
            timeline.announce(playerId);
            jdbc.sql("insert into placement (player_id, experiment_id, group_number, at) values (?, ?, ?, ?)")
                    .params(playerId, experiment.id())
                    .param(group)
                    .param(Timestamp.from(timeline.nextInstant()))
                    .update();
        }
    }

    private Map<Long, Row> rows(UUID playerId, List<Experiment> open) {
        if (open.isEmpty()) {
            return Map.of();
        }
        return jdbc
                .sql("select experiment_id, group_number from enrolment where player_id = ?")
                .param(playerId)
                .query((row, number) -> new Row(row.getLong(1), row.getObject(2, Integer.class)))
                .list()
                .stream()
                .collect(Collectors.toMap(Row::experimentId, row -> row));
    }

    private static List<Membership> memberships(Map<Long, Row> rows, List<Experiment> open) {
        var memberships = new ArrayList<Membership>();
        for (Experiment experiment : open) {
            Row row = rows.get(experiment.id());
            if (row != null && row.groupNumber() != null) {
                memberships.add(new Membership(experiment, experiment.groups().get(row.groupNumber())));
            }
        }
        return memberships;
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant().truncatedTo(ChronoUnit.MICROS));
    }
}
