package dev.meanwhile.internal.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.testing.Caller;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** JSON as game engines and spreadsheets write it. */
class EngineJsonTest extends Studio {

    @Test
    void aFirstSyncMayHaveEmptyTablesAsListsAndUnusedFieldsAsEmptyText() {
        ship("logo", Map.of("logo.png", upload("logo")));
        Caller player = service().as(newPlayer());

        JsonNode fromLua = player.post("/v1/assets/sync", """
                {"platform": "ios", "build": "1.2(34)", "shipped": [], "downloaded": []}""").ok();
        JsonNode fromUnity = player.post("/v1/assets/sync", """
                {"platform": "ios", "build": "1.2", "digest": "", "nonce": ""}""").ok();

        assertThat(downloads(fromLua)).containsOnlyKeys("logo.png");
        assertThat(downloads(fromUnity)).containsOnlyKeys("logo.png");
    }

    @Test
    void anOperatorsToolMayWriteWholeNumbersWithAPointAndUnusedFieldsAsEmptyText() {
        String shop = upload("""
                {"offers": [{"id": "gem", "price": {"coins": 5.0}, "gives": {"gems": 1.0}, "limit": 2.0}]}""");
        tryPublish("sale", Map.of("shop.json", shop), Map.of("minBuild", "", "maxBuild", ""))
                .is(201);
        tryRollOut("sale", Map.of("percent", 100.0, "at", "", "reason", "")).ok();

        JsonNode draft = admin().post("/admin/v1/experiments", """
                {"key": "from-a-tool", "enroll": "everyone",
                 "groups": [{"name": "a", "weight": 1.0, "release": ""}, {"name": "b", "weight": 1.0, "release": "sale"}],
                 "metrics": [{"name": "back", "event": "launch", "kind": "retention", "day": 7.0}]}""").ok();
        JsonNode promoted = admin().post("/admin/v1/experiments/from-a-tool/promote", Map.of("group", "b", "name", ""))
                .ok();

        assertThat(draft.at("/metrics/0/day").asInt()).isEqualTo(7);
        assertThat(draft.path("percent").asInt()).isEqualTo(100);
        assertThat(promoted.path("release").asString()).isEqualTo("from-a-tool-winner");
        admin().get("/admin/v1/assets/players/" + UUID.randomUUID() + "?platform=&build=")
                .ok();
    }
}
