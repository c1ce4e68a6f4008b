package dev.meanwhile.internal.asset.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.assets.AssetHistory.Period;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Concurrently;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class EnrolmentTest extends Studio {
    private final String key = "test-" + UUID.randomUUID();
    private final String url = "/admin/v1/experiments/" + key;
    private final Map<String, String> cheap = Map.of("shop.json", uploadShop(1));

    @Test
    void aGroupPlaysByItsOwnTopLayerFromEnrolmentUntilTheStop() {
        Instant before = now();
        Map<String, String> usual = Map.of("shop.json", uploadShop(5));
        publish("cheap", cheap);
        ship("usual", usual);
        start(design(key, "cheap"));
        pass(Duration.ofMinutes(1));
        Session control = playerIn("a");
        Session variant = playerIn("b");

        assertThat(texts(sync(variant).path("releases"))).containsExactly("usual", "cheap");
        assertThat(downloads(sync(variant))).isEqualTo(cheap);
        assertThat(downloads(sync(control))).isEqualTo(usual);
        assertThat(shopOf(control)).isEqualTo(usual.get("shop.json"));
        assertThat(admin().get("/admin/v1/assets/players/" + variant.playerId())
                        .ok()
                        .at("/releases/1/experiment")
                        .asString())
                .isEqualTo(key);

        long position = changes(null).position();
        pass(Duration.ofMinutes(1));
        stop(key);

        assertThat(changes(position).everyone()).isTrue();
        assertThat(sync(variant).path("groups")).isEmpty();
        assertThat(history(variant, before))
                .containsExactly(
                        new Period(before, usual), new Period(before.plusSeconds(60), cheap), new Period(now(), usual));
    }

    @Test
    void newPlayersAreAccountsMadeAfterTheStart() {
        Session veteran = newPlayer();
        pass(Duration.ofSeconds(1));
        Map<String, Object> design = design(key, null);
        design.put("enroll", "new-players");
        draft(design);
        assertThat(groupOf(newPlayer(), key)).isEmpty();

        assertThat(admin().post(url + "/start", null).ok().path("state").asString())
                .isEqualTo("running");

        assertThat(groupOf(veteran, key)).isEmpty();
        assertThat(groupOf(newPlayer(), key)).isNotEmpty();
    }

    @Test
    void changingTheShareDropsAndMovesNobody() {
        Map<String, Object> design = design(key, null);
        design.put("percent", 0);
        start(design);
        List<Session> players = Stream.generate(Studio::newPlayer).limit(10).toList();
        Supplier<List<String>> groups =
                () -> players.stream().map(player -> groupOf(player, key)).toList();
        assertThat(groups.get()).containsOnly("");

        admin().send("PATCH", url, Map.of("percent", 100)).ok();
        List<String> assigned = groups.get();
        admin().send("PATCH", url, Map.of("percent", 0)).ok();

        assertThat(groups.get()).isEqualTo(assigned).doesNotContain("");
        assertThat(groupOf(newPlayer(), key)).isEmpty();
    }

    @Test
    void firstSyncsThatRaceOnTwoReplicasMakeOneEnrolment() {
        publish("cheap", cheap);
        start(design(key, "cheap"));
        long position = changes(null).position();
        List<Session> players = Stream.generate(Studio::newPlayer).limit(5).toList();

        for (Session player : players) {
            var replicas = List.of(service(), second());
            var syncs = Concurrently.run(4, n -> sync(replicas.get(n % 2), player, "ios", "1"));
            assertThat(syncs.stream()
                            .map(sync -> sync.at("/groups/" + key).asString(""))
                            .distinct())
                    .singleElement()
                    .isIn("a", "b");
        }

        assertThat(enrolled()).isEqualTo(5);
        assertThat(changes(position))
                .isEqualTo(new AssetHistory.Changes(
                        position + 5,
                        false,
                        players.stream().map(Session::playerId).toList()));
    }

    @Test
    void aTesterIsForcedEvenBeforeTheStartAndNeverCounts() {
        publish("cheap", cheap);
        draft(design(key, "cheap"));
        Session early = newPlayer();
        admin().put(url + "/testers/" + early.playerId(), Map.of("group", "c")).isProblem(422, "unknown_group");
        admin().put(url + "/testers/" + early.playerId(), Map.of("group", "b")).ok();
        assertThat(downloads(sync(early))).isEqualTo(cheap);
        assertThat(shopOf(early)).isEqualTo(cheap.get("shop.json"));
        admin().post(url + "/start", null).ok();
        Session late = playerIn("a");
        long counted = enrolled();

        admin().put(url + "/testers/" + late.playerId(), Map.of("group", "b")).ok();
        admin().delete(url + "/testers/" + early.playerId()).is(204);

        assertThat(groupOf(late, key)).isEqualTo("b");
        assertThat(groupOf(early, key)).isEmpty();
        assertThat(shopOf(early)).isNull();
        assertThat(enrolled()).isEqualTo(counted - 1);
        assertThat(each(admin().get(url + "/testers").ok().path("items"), "playerId"))
                .containsExactly(late.playerId().toString());
    }

    @Test
    void discardingADraftEndsItsTestersRulesAndKeepsTheirHistory() {
        Instant before = now();
        Session tester = newPlayer();
        publish("cheap", cheap);
        draft(design(key, "cheap"));
        pass(Duration.ofMinutes(1));
        admin().put(url + "/testers/" + tester.playerId(), Map.of("group", "b")).ok();
        pass(Duration.ofMinutes(1));

        admin().delete(url).is(204);
        admin().delete("/admin/v1/releases/cheap").is(204);

        admin().get(url).isProblem(404, "experiment_not_found");
        assertThat(admin().get("/admin/v1/experiments").text()).doesNotContain(key);
        draft(design(key, null));
        assertThat(groupOf(tester, key)).isEmpty();
        assertThat(history(tester, before))
                .containsExactly(
                        new Period(before, Map.of()),
                        new Period(before.plusSeconds(60), cheap),
                        new Period(now(), Map.of()));
    }

    @Test
    void aPathThatWouldHideOneUnderExperimentIsRefusedToo() {
        String hash = upload("picture");
        publish("tried", Map.of("cars/Café.png", hash));
        start(design(key, "tried"));

        List<String> hiding = List.of("Cars/CAFÉ.png", "cars/Cafe\u0301.png", "cars", "cars/café.png/small");
        for (int i = 0; i < hiding.size(); i++) {
            publish("other" + i, Map.of(hiding.get(i), hash));
            tryRollOut("other" + i, Map.of("percent", 1)).isProblem(409, "path_under_experiment");
        }
        ship("beside", Map.of("cars/van.png", hash));
    }

    @Test
    void aPathUnderExperimentIsLeftAloneUnlessForced() {
        publish("cheap", cheap);
        publish("dear", Map.of("shop.json", uploadShop(9)));
        rollOut("dear", 20);
        start(design(key, "cheap"));
        draft(design(key + "2", "dear"));

        assertThat(admin().post(url + "2/start", null).isProblem(409, "path_under_experiment"))
                .contains("shop.json", key);
        tryRollOut("dear", Map.of("percent", 21)).isProblem(409, "path_under_experiment");
        admin().delete("/admin/v1/releases/cheap").isProblem(409, "release_in_experiment");
        rollOut("dear", 10);
        ship("unrelated", Map.of("logo.png", upload("logo")));
        tryRollOut("dear", Map.of("percent", 50, "force", true)).ok();
        admin().post(url + "2/start", Map.of("force", true)).ok();
    }

    @Test
    void anExperimentDoesNotStartIntoAScheduledRollout() {
        publish("cheap", cheap);
        publish("sale", cheap);
        tryRollOut("sale", Map.of("percent", 100, "at", now().plusSeconds(60))).ok();
        draft(design(key, "cheap"));

        assertThat(admin().post(url + "/start", null).isProblem(409, "path_under_experiment"))
                .contains("sale");
    }

    @Test
    void oneCallMakesTheWinnersFilesTheTopReleaseForEveryone() {
        publish("cheap", cheap);
        ship("usual", Map.of("shop.json", uploadShop(5)));
        start(design(key, "cheap"));
        Session control = playerIn("a");
        admin().post(url + "/promote", Map.of("group", "a")).isProblem(409, "group_has_no_release");
        admin().post(url + "/promote", Map.of("group", "b", "name", "usual")).isProblem(409, "release_exists");
        assertThat(admin().get(url).ok().path("state").asString()).isEqualTo("running");

        admin().post(url + "/promote", Map.of("group", "b")).is(201);

        assertThat(texts(sync(control).path("releases"))).containsExactly("usual", key + "-winner");
        assertThat(shopOf(newPlayer())).isEqualTo(cheap.get("shop.json"));
        admin().post(url + "/start", null).isProblem(409, "experiment_stopped");
        admin().delete(url).isProblem(409, "experiment_started");
    }

    @Test
    void aFaultyDraftIsExplainedAndAnUnstartedOneCanBeDiscarded() {
        Map<String, String> noDay = Map.of("name", "back", "event", "launch", "kind", "retention");
        Map<String, Object> a = Map.of("name", "a", "weight", 1);

        assertThat(refusal("metrics", List.of(noDay), "invalid_content")).contains("metrics[0]", "day");
        assertThat(refusal("groups", List.of(a), "invalid_content")).contains("control");
        assertThat(refusal("groups", List.of(a, a), "invalid_content")).contains("two are called \"a\"");
        assertThat(refusal("groups", List.of(a, Map.of("name", "b", "weight", 0)), "invalid_content"))
                .contains("groups[1]");
        refusal("percent", -1, "invalid_percent");
        refusal("key", "a/b", "invalid_content");
        admin().post("/admin/v1/experiments", design(key, "nothing")).isProblem(422, "unknown_release");
        draft(design(key, null));
        admin().post("/admin/v1/experiments", design(key, null)).isProblem(409, "experiment_exists");
        admin().put(url + "/testers/" + UUID.randomUUID(), Map.of("group", "b")).ok();
        admin().delete(url).is(204);
        draft(design(key, null));
    }

    @Test
    void allThatIsKeptOfAPlayerIsExportedAndErased() {
        publish("cheap", cheap);
        publish("logo", Map.of("logo.png", upload("logo")));
        start(design(key, "cheap"));
        Session player = playerIn("b");
        tryRollOut("logo", Map.of("percent", 0, "players", List.of(player.playerId())))
                .ok();
        service()
                .as(player)
                .post("/v1/events", Map.of("events", List.of(Map.of("id", "1", "name", "won"))))
                .ok();

        service()
                .neighbour()
                .post(Enroller.PATH, new Enroller.Visitor(player.playerId(), now()))
                .is(204);

        JsonNode export = service()
                .neighbour()
                .get("/internal/players/" + player.playerId() + "/export")
                .ok();
        service()
                .neighbour()
                .post("/internal/players/erase", new Erasure(Service.ASSET, player.playerId()))
                .is(204);

        assertThat(export.toString()).contains(key, "\"group\":\"b\"", "\"won\"", "\"logo\"", "\"ios\"");
        JdbcClient jdbc = service().bean(JdbcClient.class);
        List<String> tables = jdbc.sql(
                        "select tablename from pg_tables where schemaname = 'asset' and tablename <> 'blob_chunk'")
                .query(String.class)
                .list();
        assertThat(tables)
                .contains("enrolment")
                .allSatisfy(table -> assertThat(
                                jdbc.sql("select count(*) from " + table + " whole where whole::text like ?")
                                        .param("%" + player.playerId() + "%")
                                        .query(Integer.class)
                                        .single())
                        .isZero());
    }

    private Session playerIn(String group) {
        return Stream.generate(Studio::newPlayer)
                .limit(60)
                .filter(player -> groupOf(player, key).equals(group))
                .findFirst()
                .orElseThrow();
    }

    private long enrolled() {
        return results(key)
                .path("groups")
                .valueStream()
                .mapToLong(group -> group.path("players").asLong())
                .sum();
    }

    private String refusal(String field, Object value, String code) {
        Map<String, Object> design = design(key, null);
        design.put(field, value);
        return admin().post("/admin/v1/experiments", design).isProblem(422, code);
    }
}
