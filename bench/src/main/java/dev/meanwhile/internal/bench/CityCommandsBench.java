package dev.meanwhile.internal.bench;

import java.io.IOException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Commands to 1,000 towns of 200 buildings, against {@code pgbench} updating 1,000 rows that hold such a town and are
 * stored the same way. Both sides have 32 calls under way, and share all cores with the database and their clients.
 */
public final class CityCommandsBench {
    static final String UPDATE = "update bare set body = :body where id = :id";
    private static final int WARM_UP_SECONDS = Integer.getInteger("warmUp", 32);

    /** One way to send commands. */
    private record Work(String name, Rounds rounds, Rounds tenfold) {}

    private CityCommandsBench() {}

    public static void main(String[] args) throws IOException {
        var report = new Report();
        try (var database = new DurableDatabase();
                var few = new Mayors(database, 2 * Mayors.ACTIVE);
                var many = new Mayors(database, 20 * Mayors.ACTIVE)) {
            bareTable(database, few);
            report.figure("A stored town (bytes)", few.towns.model().length());
            List<Work> works = List.of(
                    new Work(
                            "City commands by socket",
                            new Rounds(database, few::bySocket),
                            new Rounds(database, many::bySocket)),
                    new Work(
                            "City commands by REST",
                            new Rounds(database, few::byRest),
                            new Rounds(database, many::byRest)));
            works.forEach(work -> work.tenfold().warmUp(WARM_UP_SECONDS));
            works.forEach(work -> work.rounds().warmUp(WARM_UP_SECONDS));
            works.forEach(work -> measure(work, database, few.towns.model(), report));
        }
        report.exit();
    }

    static void bareTable(DurableDatabase database, Mayors mayors) {
        String compression = mayors.towns
                .service
                .bean(JdbcClient.class)
                .sql("""
                        select case attcompression when 'l' then 'lz4' else 'default' end
                        from pg_attribute where attrelid = 'world'::regclass and attname = 'state'""")
                .query(String.class)
                .single();
        JdbcClient jdbc = database.bare();
        jdbc.sql("create table bare (id int primary key, body text compression " + compression
                        + ") with (fillfactor = 70, toast_tuple_target = 8160)")
                .update();
        jdbc.sql("insert into bare select generate_series(1, ?), ?")
                .params(Mayors.ACTIVE, mayors.towns.model())
                .update();
        jdbc.sql("vacuum analyze").update();
    }

    private static void measure(Work work, DurableDatabase database, String town, Report report) {
        double[] baseline = new double[Rounds.COUNT];
        for (int round = 0; round < Rounds.COUNT; round++) {
            work.rounds().run(round);
            baseline[round] = database.pgbench(UPDATE, Mayors.ACTIVE, town, Rounds.SECONDS);
            work.tenfold().run(round);
        }
        String name = work.name();
        report.atLeast(
                name + " over pgbench's updates",
                report.compare(name, "a second", work.rounds().perSecond, baseline),
                0.3);
        work.rounds().reportCpu(report, name);
        work.tenfold().judgeAsTenfold(report, name, work.rounds());
    }
}
