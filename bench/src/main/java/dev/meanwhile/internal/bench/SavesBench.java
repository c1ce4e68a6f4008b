package dev.meanwhile.internal.bench;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * 4 KB saves over HTTP, against {@code pgbench} on a bare table of the same durable server. Both sides have 32 calls
 * under way for 500 players, and share all cores with the database and their clients.
 */
public final class SavesBench {
    static final String WRITE = "update bare set version = version + 1, body = :body where id = :id";
    static final String READ = "select version, body from bare where id = :id";
    private static final int WARM_UP_SECONDS = Integer.getInteger("warmUp", 20);

    /** One kind of call, each way that it is measured. */
    private record Work(String name, String statement, double target, Rounds direct, Rounds tenfold, Rounds gated) {}

    private SavesBench() {}

    public static void main(String[] args) throws IOException {
        var report = new Report();
        try (var database = new DurableDatabase();
                var few = new Savers(database, Savers.ACTIVE);
                var gateway = gatewayBefore(few.service);
                var many = new Savers(database, 10 * Savers.ACTIVE)) {
            gateway.awaitStart();
            String body = bareTable(database);
            List<Work> works = List.of(
                    new Work(
                            "4 KB writes",
                            WRITE,
                            0.35,
                            new Rounds(database, () -> few.writers(few.port())),
                            new Rounds(database, () -> many.writers(many.port())),
                            new Rounds(database, () -> few.writers(gateway.port), gateway::cpu)),
                    new Work(
                            "4 KB reads",
                            READ,
                            0.4,
                            new Rounds(database, () -> few.readers(few.port())),
                            new Rounds(database, () -> many.readers(many.port())),
                            new Rounds(database, () -> few.readers(gateway.port), gateway::cpu)));
            works.forEach(work -> work.gated().warmUp(2 * WARM_UP_SECONDS));
            works.forEach(work -> work.tenfold().warmUp(WARM_UP_SECONDS));
            works.forEach(work -> work.direct().warmUp(WARM_UP_SECONDS / 2));
            works.forEach(work -> measure(work, database, body, report));
        }
        report.exit();
    }

    private static Server gatewayBefore(RunningService account) throws IOException {
        var variables = new HashMap<>(Deployment.COMMON);
        for (Service service : Service.values()) {
            variables.put(
                    "MEANWHILE_URLS_" + service,
                    service == Service.ACCOUNT
                            ? account.url()
                            : account.neighbours().url());
        }
        return Server.service(Deployment.GATEWAY, RunningService.freePort(), variables);
    }

    /** Text, since pgbench would send and receive bytes in hex, at twice the size. It stays in its row, as a save does. */
    static String bareTable(DurableDatabase database) {
        byte[] noise = new byte[Savers.SAVE_BYTES * 3 / 4];
        ThreadLocalRandom.current().nextBytes(noise);
        String body = Base64.getEncoder().encodeToString(noise);
        JdbcClient jdbc = database.bare();
        jdbc.sql("create table bare (id int primary key, version bigint, body text) with (toast_tuple_target = 8160)")
                .update();
        jdbc.sql("insert into bare select generate_series(1, ?), 1, ?")
                .params(Savers.ACTIVE, body)
                .update();
        jdbc.sql("vacuum analyze").update();
        return body;
    }

    private static void measure(Work work, DurableDatabase database, String body, Report report) {
        double[] baseline = new double[Rounds.COUNT];
        for (int round = 0; round < Rounds.COUNT; round++) {
            work.direct().run(round);
            baseline[round] = database.pgbench(work.statement(), Savers.ACTIVE, body, Rounds.SECONDS);
            work.tenfold().run(round);
            work.gated().run(round);
        }
        String name = work.name();
        report.atLeast(
                name + " over pgbench's",
                report.compare(name, "a second", work.direct().perSecond, baseline),
                work.target());
        work.direct().reportCpu(report, name);
        String gated = name + " through the gateway";
        report.figure(gated + " over pgbench's", report.compare(gated, "a second", work.gated().perSecond, baseline));
        work.gated().reportCpu(report, gated);
        work.tenfold().judgeAsTenfold(report, name, work.direct());
    }
}
