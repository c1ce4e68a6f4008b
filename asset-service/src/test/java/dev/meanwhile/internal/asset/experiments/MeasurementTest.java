package dev.meanwhile.internal.asset.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.inference.TTest;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class MeasurementTest extends Studio {
    private static final Map<String, ?> BOUGHT = Map.of("name", "bought", "event", "buy", "kind", "conversion");
    private static final Map<String, ?> SPENT = Map.of("name", "spent", "event", "buy", "kind", "sum");

    private final String key = "test-" + UUID.randomUUID();

    @Test
    void resultsArePerPlayer() {
        start(design(key, null, BOUGHT, SPENT));
        double[] control = {0, 0, 3, 0, 1.5};
        double[] variant = {10, 0, 4, 7};
        Map.of("a", control, "b", variant).forEach((group, sums) -> {
            for (double sum : sums) {
                Session player = playerIn(group);
                if (sum > 0) {
                    send(player, event("1", "buy", sum - 1), event("2", "buy", 1), event("3", "other", 99));
                }
            }
        });

        JsonNode results = results(key);

        assertThat(each(results.path("groups"), "players")).containsExactly("5", "4");
        JsonNode bought = results.at("/metrics/0/comparisons/0");
        assertThat(bought.path("controlMean").asDouble()).isEqualTo(0.4);
        assertThat(bought.path("mean").asDouble()).isEqualTo(0.75);
        JsonNode spent = results.at("/metrics/1/comparisons/0");
        assertThat(spent.path("difference").asDouble()).isCloseTo(5.25 - 0.9, within(1e-12));
        assertThat(spent.path("p").asDouble())
                .isCloseTo(TTest.withDefaults().test(control, variant).getPValue(), within(1e-12));
    }

    @Test
    void aRepeatedBatchCountsOnceAndTenThousandEventsAreOnePlayer() {
        start(design(key, null, BOUGHT, SPENT));
        Session player = playerIn("b");
        playerIn("b");
        var batch = Map.of(
                "events",
                IntStream.range(0, 10_000)
                        .mapToObj(id -> Map.of("id", "e" + id, "name", "buy"))
                        .toList());

        var replicas = List.of(service(), second());
        var answers = Concurrently.run(
                2, n -> replicas.get(n).as(player).post("/v1/events", batch).ok());

        assertThat(answers.stream().map(answer -> answer.path("accepted").asInt()))
                .containsExactlyInAnyOrder(0, 10_000);
        assertThat(send(player, event("twice", "buy", 2), event("twice", "buy", 2))
                        .path("duplicates")
                        .asInt())
                .isEqualTo(1);
        assertThat(mean(0)).isEqualTo(0.5);
        assertThat(mean(1)).isEqualTo(5001);
    }

    @Test
    void onlyEventsAfterEnrolmentCountWhetherAClientOrTheServerReportsThem() {
        start(design(key, null, SPENT, Map.of("name", "paid", "event", "server.spend.gems", "kind", "sum")));
        Session player = destinedFor("b");
        Instant before = now();
        send(player, event("early", "buy", 100));
        pass(Duration.ofMinutes(1));
        sync(player);

        send(player, event("early", "buy", 100), event("shared", "buy", 1));
        fromServer(new ServerEvent(player.playerId(), "delayed", "server.spend.gems", 100, before));
        fromServer(new ServerEvent(player.playerId(), "shared", "server.spend.gems", 5, now()));
        fromServer(new ServerEvent(player.playerId(), "shared", "server.spend.gems", 5, now()));
        fromServer(new ServerEvent(player.playerId(), "absurd", "server.spend.gems", 1e300, now()));

        assertThat(mean(0)).isEqualTo(1);
        assertThat(mean(1)).isEqualTo(5);
    }

    @Test
    void eachEventOfABatchFromTheServerCountsAtItsOwnTime() {
        start(design(key, null, Map.of("name", "paid", "event", "server.paid", "kind", "sum")));
        Instant before = now();
        pass(Duration.ofMinutes(1));
        UUID player = playerIn("b").playerId();
        var late = new ServerEvent(player, "late", "server.paid", 5, now());
        var early = new ServerEvent(player, "early", "server.paid", 100, before);
        var another = new ServerEvent(UUID.randomUUID(), "late", "server.paid", 7, now());

        service()
                .neighbour()
                .post(late.path(), List.of(early, late, another, late))
                .is(204);

        assertThat(mean(0)).isEqualTo(5);
    }

    @Test
    void retentionCountsThatDayOnlyAndOnlyPlayersWhoHaveReachedIt() {
        start(design(key, null, Map.of("name", "day 2", "event", "launch", "kind", "retention", "day", 2)));
        List<Session> players = Stream.generate(() -> playerIn("b")).limit(4).toList();
        pass(Duration.ofDays(2).minusSeconds(1));
        send(players.get(0), event("1", "launch", 1));
        assertThat(results(key).at("/metrics/0/comparisons/0/mean").isNull()).isTrue();
        pass(Duration.ofSeconds(1));
        send(players.get(1), event("1", "launch", 1), event("2", "launch", 1));
        pass(Duration.ofDays(1));
        send(players.get(2), event("1", "launch", 1));
        Session newcomer = playerIn("b");

        assertThat(results(key).at("/metrics/0/comparisons/0/players").asInt()).isEqualTo(4);
        assertThat(mean(0)).isEqualTo(0.25);
        assertThat(csv()).contains(newcomer.playerId() + ",b," + now() + ",\r\n");
    }

    @Test
    void withNoPlayersOrNoConversionsThereIsNoVerdictAndNoError() {
        start(design(key, null, BOUGHT, SPENT));
        assertThat(results(key).at("/sampleRatio/p").isNull()).isTrue();
        Stream.of("a", "a", "b", "b").forEach(this::playerIn);

        assertThat(results(key).path("metrics")).hasSize(2).allSatisfy(metric -> {
            assertThat(metric.at("/comparisons/0/p").isNull()).isTrue();
            assertThat(metric.at("/comparisons/0/verdict").asString()).isEqualTo("undecided");
        });
    }

    @Test
    void stoppingFreezesTheResults() {
        start(design(key, null, SPENT, Map.of("name", "back", "event", "buy", "kind", "retention", "day", 1)));
        Session player = playerIn("b");
        send(player, event("1", "buy", 3));
        stop(key);
        JsonNode frozen = results(key);
        String rows = csv();

        pass(Duration.ofDays(1));
        send(player, event("2", "buy", 4));
        sync(newPlayer());
        assertThat(csv()).isEqualTo(rows);
        service()
                .neighbour()
                .post("/internal/players/erase", new Erasure(Service.ASSET, player.playerId()))
                .is(204);

        assertThat(results(key)).isEqualTo(frozen);
        assertThat(mean(0)).isEqualTo(3);
    }

    @Test
    void eventsAreForgottenInTimeButNotDuringTheirExperiment() {
        start(design(key, null, SPENT));
        Session player = playerIn("b");
        send(player, event("1", "buy", 3));
        pass(Duration.ofDays(31));

        service().bean(Events.class).forgetOld();
        assertThat(send(player, event("1", "buy", 3)).path("accepted").asInt()).isZero();
        stop(key);
        service().bean(Events.class).forgetOld();
        assertThat(send(player, event("1", "buy", 3)).path("accepted").asInt()).isOne();
    }

    @Test
    void pastAPlayersLimitTheOldestEventsAreForgottenButStayCounted() {
        start(design(key, null, SPENT));
        Session player = playerIn("b");
        Events events = service().bean(Events.class);
        events.recordFromServer(player.playerId(), List.of(new Events.Timed(event("0", "server.won", 1), now())));
        for (int first : new int[] {0, 7000, 14_000}) {
            send(
                    player,
                    IntStream.range(first, first + 7000)
                            .mapToObj(id -> event("e" + id, "buy", 1))
                            .toArray(Reported[]::new));
        }

        List<String> kept = ((List<?>) events.export(player.playerId()))
                .stream().map(event -> ((Events.Event) event).id()).toList();

        assertThat(kept).hasSize(20_001).contains("0", "e1000", "e20999").doesNotContain("e999");
        assertThat(mean(0)).isEqualTo(21_000);
    }

    @Test
    void aFaultyEventRefusesItsBatch() {
        Caller device = service().as(newPlayer());
        BiFunction<String, String, Answer> post = (name, value) -> device.post(
                "/v1/events",
                "{\"events\": [{\"id\": \"1\", \"name\": \"ok\"}, {\"id\": \"2\", \"name\": \"%s\", \"value\": %s}]}"
                        .formatted(name, value));

        post.apply("server.purchase.gem", "1").isProblem(422, "reserved_event");
        assertThat(post.apply("buy", "1e16").isProblem(422, "invalid_content")).contains("events[1]");
        post.apply("\\u0000", "1").isProblem(422, "invalid_content");
        post.apply("\\ud83d", "1").isProblem(422, "invalid_content");
        device.post("/v1/events", Map.of("events", Collections.nCopies(10_001, event("1", "a", 1))))
                .isProblem(413, "too_many_events");
        assertThat(post.apply("buy", "1e-320").ok().path("accepted").asInt()).isEqualTo(2);
    }

    @Test
    void theExportIsSafeInASpreadsheet() {
        Map<String, Object> design =
                design(key, null, Map.of("name", "@spent;=1+1", "event", "buy", "kind", "sum"), BOUGHT);
        design.put(
                "groups", List.of(Map.of("name", "=CMD(\"é\",1)", "weight", 1), Map.of("name", "-10%", "weight", 1)));
        start(design);
        Session first = playerIn("=CMD(\"é\",1)");
        Session second = playerIn("-10%");
        send(second, event("1", "buy", -12_000_000.5));

        assertThat(csv().split("\r\n"))
                .startsWith("\uFEFFplayerId,group,enrolledAt,\"'@spent;'=1+1\",bought")
                .contains(first.playerId() + ",\"'=CMD(\"\"é\"\",1)\"," + now() + ",0,0")
                .contains(second.playerId() + ",'-10%," + now() + ",-12000000.5,1")
                .hasSize(3);
    }

    @Test
    void aLongExportHasEachPlayerOnce() {
        start(design(key, null));
        service().bean(JdbcClient.class).sql("""
                        insert into enrolment select id, gen_random_uuid(), n % 2, false, now(), '{}'
                        from experiment, generate_series(1, 10000) n where key = ?""").param(key).update();

        List<String> lines = csv().lines().toList();

        assertThat(lines.get(0)).isEqualTo("playerId,group,enrolledAt");
        assertThat(lines.size()).isEqualTo(Set.copyOf(lines).size()).isEqualTo(10_001);
    }

    private Session destinedFor(String group) {
        Experiment experiment = service().bean(Experiments.class).require(key);
        return Stream.generate(Studio::newPlayer)
                .filter(player -> experiment.groupFor(player.playerId()) == experiment.groupNumber(group))
                .findFirst()
                .orElseThrow();
    }

    private Session playerIn(String group) {
        Session player = destinedFor(group);
        assertThat(groupOf(player, key)).isEqualTo(group);
        return player;
    }

    private double mean(int metric) {
        return results(key).at("/metrics/" + metric + "/comparisons/0/mean").asDouble();
    }

    private String csv() {
        return admin().get("/admin/v1/experiments/" + key + "/export").is(200).text();
    }

    private static Reported event(String id, String name, double value) {
        return new Reported(id, name, value);
    }

    private static JsonNode send(Session player, Reported... events) {
        return service().as(player).post("/v1/events", Map.of("events", events)).ok();
    }

    private static void fromServer(ServerEvent event) {
        service().neighbour().post(event.path(), event).is(204);
    }
}
