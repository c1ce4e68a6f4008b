package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.ledger.Inventory;
import dev.meanwhile.internal.account.ledger.Ledger;
import dev.meanwhile.internal.asset.AssetService;
import dev.meanwhile.internal.city.CityService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * How fast city-service's backlog of effects reaches the real account-service and asset-service, against {@code pgbench}
 * inserting single rows, and how long another city's award waits meanwhile. All share one process and one database.
 */
public final class OutboxBench {
    private static final int BACKLOG = 100_000;
    private static final int ROUNDS = 3;
    private static final int CITIES = 1000;

    private record Drained(double perSecond, double bystanderMillis) {}

    private final RunningService account;
    private final RunningService city;
    private final List<UUID> players;

    private OutboxBench(RunningService account, RunningService city) {
        this.account = account;
        this.city = city;
        players = account.bean(JdbcClient.class)
                .sql("""
                        insert into player (id, name, created_at)
                        select gen_random_uuid(), 'Mayor', now() from generate_series(0, ?) returning id""")
                .param(CITIES)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
    }

    public static void main(String[] args) throws IOException {
        var report = new Report();
        try (var database = new DurableDatabase()) {
            String url = database.create("outbox");
            try (var account = RunningService.start(Service.ACCOUNT, AccountService.class, url);
                    var asset = RunningService.start(Service.ASSET, AssetService.class, url);
                    var city = RunningService.start(
                            Service.CITY,
                            CityService.class,
                            url,
                            "meanwhile.socket.port=0",
                            "meanwhile.urls.account=" + account.url(),
                            "meanwhile.urls.asset=" + asset.url())) {
                new OutboxBench(account, city).measure(database, report);
            }
        }
        report.exit();
    }

    private void measure(DurableDatabase database, Report report) {
        database.bare()
                .sql("create table bare (id bigserial primary key, owner int, body text)")
                .update();
        String body = Json.STRICT.writeValueAsString(award(players.get(0)));
        drain(1, BACKLOG / 10, OutboxBench::award);

        double[] ours = new double[ROUNDS];
        double[] baseline = new double[ROUNDS];
        double longestWait = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Drained drained = drain(1, BACKLOG, OutboxBench::award);
            ours[round] = drained.perSecond();
            longestWait = Math.max(longestWait, drained.bystanderMillis());
            baseline[round] = database.pgbench(
                    "insert into bare (owner, body) values (:id, :body)", CITIES, body, Rounds.SECONDS);
        }
        double target = Math.min(5000, Math.round(0.3 * Report.median(baseline)));
        report.figure(
                "Awards over pgbench's inserts", report.compare("Awards of one city", "a second", ours, baseline));
        report.atLeast("Awards of one city, a second", Report.median(ours), target);
        report.atMost("Awards of one city: a bystander's longest wait (ms)", longestWait, 1000);

        judge(report, "Awards of 1,000 cities", drain(CITIES, BACKLOG, OutboxBench::award), target);
        Instant now = city.clock().instant();
        judge(
                report,
                "Scores of one city",
                drain(1, BACKLOG, player -> new Score(UUID.randomUUID(), player, "pong-wins", 1, now)),
                target);
        judge(
                report,
                "Events of one city",
                drain(
                        1,
                        BACKLOG,
                        player -> new ServerEvent(player, UUID.randomUUID().toString(), "server.built", 1, now)),
                target);
    }

    private static void judge(Report report, String what, Drained drained, double target) {
        report.atLeast(what + ", a second", drained.perSecond(), target);
        report.atMost(what + ": a bystander's longest wait (ms)", drained.bystanderMillis(), 1000);
    }

    /** Timed from the commit that stores the whole backlog. The bystander is awarded five times, right after it. */
    private Drained drain(int cities, int effects, Function<UUID, Message> effect) {
        Outbox outbox = city.bean(Outbox.class);
        city.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            for (UUID mayor : players.subList(0, cities)) {
                outbox.send(
                        "city of " + mayor,
                        Stream.generate(() -> effect.apply(mayor))
                                .limit(effects / cities)
                                .toList());
            }
        });
        long start = System.nanoTime();
        double longestWait = IntStream.range(0, 5)
                .mapToDouble(n -> bystanderMillis(outbox))
                .max()
                .orElseThrow();
        var last = city.bean(JdbcClient.class).sql("select max(id) is null from outbox");
        Awaitility.await()
                .atMost(Duration.ofMinutes(5))
                .until(() -> last.query(Boolean.class).single());
        double perSecond = effects * 1e9 / (System.nanoTime() - start);
        if (city.bean(JdbcClient.class)
                        .sql("select count(*) from dead_letter")
                        .query(Long.class)
                        .single()
                > 0) {
            throw new IllegalStateException("Effects were refused.");
        }
        return new Drained(perSecond, longestWait);
    }

    private double bystanderMillis(Outbox outbox) {
        UUID bystander = players.get(CITIES);
        Ledger ledger = account.bean(Ledger.class);
        Inventory before = ledger.inventory(bystander);
        long start = System.nanoTime();
        outbox.send("city of " + bystander, List.of(award(bystander)));
        Awaitility.await()
                .atMost(Duration.ofMinutes(5))
                .pollInterval(Duration.ofMillis(10))
                .until(() -> !ledger.inventory(bystander).equals(before));
        return (System.nanoTime() - start) / 1e6;
    }

    private static Award award(UUID player) {
        return new Award(player, player + "#" + UUID.randomUUID(), Map.of("coins", 1L), "town");
    }
}
