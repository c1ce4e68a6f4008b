package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.statistics.Sample;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** One row per enrolled player and one value per metric, as sums for the results or in full as CSV. */
@Component
class MetricValues {
    /** @param samples one per metric */
    record GroupSummary(long players, List<Sample> samples) {}

    private static final int PAGE = 5000;

    /** Where a spreadsheet would see a formula start, also if it splits lines at semicolons. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\"]*[=+\\-@])");

    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;]");

    private final JdbcClient jdbc;
    private final Clock clock;

    MetricValues(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    Instant asOf(Experiment experiment) {
        return requireNonNullElse(experiment.stoppedAt(), clock.instant());
    }

    /** In the order of the groups, from one pass over the players. */
    List<GroupSummary> summaries(Experiment experiment, Instant asOf) {
        int metrics = experiment.metrics().size();
        var empty = new GroupSummary(0, Collections.nCopies(metrics, new Sample(0, 0, 0)));
        var summaries = new ArrayList<>(Collections.nCopies(experiment.groups().size(), empty));
        String figures = values(experiment).stream()
                .map(value -> ", count(" + value + "), avg(" + value + "), var_samp(" + value + ")")
                .collect(Collectors.joining());
        players("group_number, count(*)" + figures, "group by group_number", experiment, asOf)
                .query(row -> {
                    var samples = new ArrayList<Sample>();
                    for (int column = 3; samples.size() < metrics; column += 3) {
                        samples.add(
                                new Sample(row.getLong(column), row.getDouble(column + 1), row.getDouble(column + 2)));
                    }
                    summaries.set(row.getInt(1), new GroupSummary(row.getLong(2), samples));
                });
        return summaries;
    }

    /** Reads a page at a time, so that a slow download holds no connection. */
    void writeCsv(Experiment experiment, Writer out) throws IOException {
        Instant asOf = asOf(experiment);
        List<String> groups =
                experiment.groups().stream().map(group -> cell(group.name())).toList();
        String header = Stream.concat(
                        Stream.of("playerId", "group", "enrolledAt"),
                        experiment.metrics().stream().map(metric -> cell(metric.name())))
                .collect(Collectors.joining(",", "", "\r\n"));
        // Excel reads UTF-8 as such only after a byte order mark, which would only hinder scripts in plain ASCII.
        out.write((header + groups).chars().allMatch(unit -> unit < 128) ? header : '\uFEFF' + header);
        String columns = "player_id, group_number, enrolled_at"
                + values(experiment).stream().map(value -> ", " + value).collect(Collectors.joining());
        String after = "";
        List<String> lines;
        do {
            String rest = after.isEmpty() ? "" : "and player_id > :after::uuid";
            lines = players(columns, rest + " order by player_id limit " + PAGE, experiment, asOf)
                    .param("after", after)
                    .query((row, number) ->
                            line(row, groups, experiment.metrics().size()))
                    .list();
            for (String line : lines) {
                out.write(line);
                after = line.substring(0, line.indexOf(','));
            }
        } while (lines.size() == PAGE);
    }

    private JdbcClient.StatementSpec players(String columns, String rest, Experiment experiment, Instant asOf) {
        return jdbc.sql("select " + columns + " from enrolment where experiment_id = :id and not tester " + rest)
                .param("id", experiment.id())
                .param("asOf", Timestamp.from(asOf));
    }

    /** In SQL. Null for a player who has not been enrolled long enough to count. */
    private static List<String> values(Experiment experiment) {
        var values = new ArrayList<String>();
        for (Metric metric : experiment.metrics()) {
            String total = "totals[" + (values.size() + 1) + "]";
            values.add(
                    switch (metric.kind()) {
                        case SUM -> total;
                        case CONVERSION -> "sign(" + total + ")";
                        case RETENTION ->
                            "case when enrolled_at <= :asOf::timestamptz - " + metric.day()
                                    + " * interval '24 hours' then sign(" + total + ") end";
                    });
        }
        return values;
    }

    private static String line(ResultSet row, List<String> groups, int metrics) throws SQLException {
        var line = new StringJoiner(",", "", "\r\n")
                .add(row.getString(1))
                .add(groups.get(row.getInt(2)))
                .add(row.getTimestamp(3).toInstant().toString());
        for (int i = 0; i < metrics; i++) {
            Double value = row.getObject(4 + i, Double.class);
            line.add(
                    value == null
                            ? ""
                            : BigDecimal.valueOf(value).stripTrailingZeros().toPlainString());
        }
        return line.toString();
    }

    private static String cell(String text) {
        String inert = FORMULA.matcher(text).replaceAll("$1'");
        return NEEDS_QUOTES.matcher(inert).find() ? '"' + inert.replace("\"", "\"\"") + '"' : inert;
    }
}
