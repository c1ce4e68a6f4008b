package dev.meanwhile.internal.asset.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.assets.AssetHistory.Period;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DraftTest extends Studio {
    private final String key = "test-" + UUID.randomUUID();
    private final String url = "/admin/v1/experiments/" + key;
    private final Map<String, String> cheap = Map.of("shop.json", uploadShop(1));

    @Test
    void aShareThatIsNullOrEmptyIsRefused() {
        Map<String, Object> design = design(key, null);
        for (Object nothing : Arrays.asList(null, "")) {
            design.put("percent", nothing);
            assertThat(admin().post("/admin/v1/experiments", design).isProblem(400, "invalid_field"))
                    .contains("percent");
        }
    }

    @Test
    void anEditKeepsTheTestersAndTheirHistory() {
        Map<String, String> dear = Map.of("shop.json", uploadShop(9));
        Session tester = newPlayer();
        publish("cheap", cheap);
        publish("dear", dear);
        draft(design(key, "cheap"));
        admin().put(url + "/testers/" + tester.playerId(), Map.of("group", "b")).ok();
        Instant forced = now();
        pass(Duration.ofMinutes(1));

        admin().put(url, design(key, "nothing")).isProblem(422, "unknown_release");
        admin().put(url, design("other", "dear")).isProblem(422, "key_changed");
        JsonNode edited = admin().put(url, design(key, "dear")).ok();

        assertThat(edited.at("/groups/1/release").asString()).isEqualTo("dear");
        assertThat(groupOf(tester, key)).isEqualTo("b");
        assertThat(history(tester, forced)).containsExactly(new Period(forced, cheap), new Period(now(), dear));
        admin().delete("/admin/v1/releases/cheap").is(204);
        admin().post(url + "/start", null).ok();
        admin().put(url, design(key, null)).isProblem(409, "experiment_started");
    }

    @Test
    void aTesterWhoseGroupIsEditedAwayIsInNone() {
        Session tester = newPlayer();
        draft(design(key, null));
        admin().put(url + "/testers/" + tester.playerId(), Map.of("group", "b")).ok();
        Map<String, Object> renamed = design(key, null);
        renamed.put("groups", List.of(Map.of("name", "a", "weight", 1), Map.of("name", "c", "weight", 1)));

        admin().put(url, renamed).ok();
        admin().post(url + "/start", null).ok();

        assertThat(groupOf(tester, key)).isEmpty();
    }

    @Test
    void anEventMatchesWhateverSpaceIsAroundItsNameAndIsMissingUntilItArrives() {
        Session player = newPlayer();
        report(player, key + ".early");
        start(design(
                key,
                null,
                metric("early", key + ".early"),
                metric("won", key + ".won \u200b"),
                metric("lost", key + ".lost"),
                metric("typo", key + ".tpyo")));
        assertThat(missingEvents()).containsExactly(key + ".lost", key + ".tpyo", key + ".won");
        sync(player);

        report(player, key + ".won");
        report(player, "\ufeff" + key + ".lost\u00a0");

        assertThat(missingEvents()).containsExactly(key + ".tpyo");
        assertThat(admin().get(url + "/export").text()).endsWith(",0,1,1,0\r\n");
    }

    @Test
    void aReleaseNamesTheGroupThatGetsItAndAPromotionItsWinner() {
        publish("cheap", cheap);
        start(design(key, "cheap"));
        long served = Stream.generate(Studio::newPlayer)
                .limit(10)
                .filter(player -> groupOf(player, key).equals("b"))
                .count();

        JsonNode use = admin().get("/admin/v1/releases/cheap").ok().at("/experiments/0");
        admin().post(url + "/promote", Map.of("group", "b", "name", "for-good")).is(201);

        assertThat(use.path("key").asString()).isEqualTo(key);
        assertThat(use.path("players").asLong()).isEqualTo(served);
        assertThat(admin().get("/admin/v1/releases/cheap").ok().path("experiments"))
                .isEmpty();
        assertThat(admin().get(url).ok().path("winner")).hasToString("{\"group\":\"b\",\"release\":\"for-good\"}");
    }

    @Test
    void aRetriedStepIsAnsweredAsTheFirstWasAndAppliesOnce() {
        publish("cheap", cheap);
        Caller drafting = retrying();
        Caller sharing = retrying();
        Caller promoting = retrying();

        drafting.post("/admin/v1/experiments", design(key, "cheap")).is(201);
        drafting.post("/admin/v1/experiments", design(key, "cheap")).is(201);
        sharing.send("PATCH", url, Map.of("percent", 50)).ok();
        admin().send("PATCH", url, Map.of("percent", 5)).ok();
        sharing.send("PATCH", url, Map.of("percent", 50)).ok();
        promoting.post(url + "/promote", Map.of("group", "b")).is(201);
        promoting.post(url + "/promote", Map.of("group", "b")).is(201);

        assertThat(admin().get(url).ok().path("percent").asInt()).isEqualTo(5);
    }

    private static Caller retrying() {
        return admin().with("Idempotency-Key", UUID.randomUUID().toString());
    }

    private static Map<String, String> metric(String name, String event) {
        return Map.of("name", name, "event", event, "kind", "conversion");
    }

    private static void report(Session player, String event) {
        var batch = Map.of("events", List.of(Map.of("id", UUID.randomUUID(), "name", event)));
        service().as(player).post("/v1/events", batch).ok();
    }

    private List<String> missingEvents() {
        return texts(admin().get(url).ok().path("missingEvents"));
    }
}
