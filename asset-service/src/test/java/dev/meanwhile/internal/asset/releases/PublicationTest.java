package dev.meanwhile.internal.asset.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PublicationTest extends Studio {
    @Test
    void aReleaseReachesNobodyAtFirstAndNeverChanges() {
        JsonNode release = publish("logo", Map.of("logo.png", upload("upright")));

        assertThat(release.path("size").asInt()).isEqualTo(7);
        assertThat(downloads(sync(newPlayer()))).isEmpty();
        tryPublish("logo", Map.of(), Map.of()).isProblem(409, "release_exists");
        await().until(() -> service().neighbours().posted("/internal/audit").stream()
                .anyMatch(call -> call.body().at("/details/name").asString("").equals("logo")));
    }

    @Test
    void withoutAMaxBuildThePublisherHearsThatLaterBuildsGetItToo() {
        Map<String, String> files = Map.of("a", upload("a"));

        assertThat(texts(publish("open", files).path("warnings")))
                .singleElement()
                .asString()
                .contains("later builds");
        assertThat(tryPublish("bounded", files, Map.of("maxBuild", "1.4")).ok().path("warnings"))
                .isEmpty();
    }

    @Test
    void eachFaultIsNamed() {
        String hash = upload("a");

        assertThat(refusal(Map.of("Car.png", hash, "car.png", hash), "invalid_path"))
                .contains("Car.png", "car.png");
        assertThat(refusal(Map.of("a.png", Sha256.of("never sent")), "missing_blob"))
                .contains("a.png");
        assertThat(refusal(Map.of("a.png", "xyz"), "invalid_hash")).contains("xyz");
        assertThat(refusal(Map.of("Shop.json", hash), "invalid_path")).contains("shop.json");
        assertThat(refusal(Map.of("shop.json", uploadShop(-1)), "invalid_asset"))
                .contains("shop.json", "offers[0].price.coins");
        tryPublish("a/b", Map.of(), Map.of()).isProblem(422, "invalid_name");
        tryPublish("x", Map.of("shop.json", uploadShop(1)), Map.of("minBuild", "2"))
                .isProblem(422, "targeted_server_file");
        admin().post("/admin/v1/releases", "{\"name\": \"x\", \"files\": {\"a\\u0000\": null}}")
                .isProblem(422, "invalid_path");
        second().admin()
                .post("/admin/v1/releases", Map.of("name", "x", "files", Map.of("a", hash, "b", hash, "c", hash)))
                .isProblem(413, "too_many_files");
        assertThat(admin().get("/admin/v1/releases").ok().path("items")).isEmpty();
    }

    @Test
    void rulesSavedWithAByteOrderMarkAndCrlfAreAccepted() {
        String hash = upload("\uFEFF{\r\n\"offers\": []\r\n}\r\n");

        assertThat(texts(publish("notepad", Map.of("shop.json", hash)).path("serverFiles")))
                .containsExactly("shop.json");
    }

    @Test
    void aRolloutThatMeansNothingIsRefused() {
        publish("fix", Map.of());

        tryRollOut("fix", Map.of("percent", 101)).isProblem(422, "invalid_percent");
        tryRollOut("fix", Map.of("percent", 1, "at", "+999999999-01-01T00:00:00Z"))
                .isProblem(422, "invalid_time");
        tryRollOut(
                        "fix",
                        Map.of(
                                "percent",
                                0,
                                "players",
                                Stream.generate(UUID::randomUUID).limit(1001).toList()))
                .isProblem(422, "too_many_players");
        tryRollOut("other", Map.of("percent", 1)).isProblem(404, "release_not_found");
    }

    @Test
    void releasesAreListedAndComparedPageByPage() {
        String one = upload("one");
        String two = upload("two");
        publish("old", Map.of("changed", one, "removed", one, "same", one));
        publish("new", Map.of("added", two, "changed", two, "same", one));

        JsonNode first =
                admin().get("/admin/v1/releases/old/compare/new?limit=2").ok();
        JsonNode rest = admin().get("/admin/v1/releases/old/compare/new?cursor="
                        + first.path("next").asString())
                .ok();
        JsonNode newest = admin().get("/admin/v1/releases?limit=1").ok();

        assertThat(each(first.path("items"), "change")).containsExactly("added", "changed");
        assertThat(first.at("/items/1/to/sha256").asString()).isEqualTo(two);
        assertThat(each(rest.path("items"), "change")).containsExactly("removed");
        assertThat(each(
                        admin().get("/admin/v1/releases/new/files?cursor=added")
                                .ok()
                                .path("items"),
                        "path"))
                .containsExactly("changed", "same");
        assertThat(each(
                        admin().get("/admin/v1/releases?cursor="
                                        + newest.path("next").asString())
                                .ok()
                                .path("items"),
                        "name"))
                .containsExactly("old");
    }

    @Test
    void aReleaseIsDeletedOnlyOnceNoShareHasIt() {
        Session developer = newPlayer();
        ship("edit", Map.of("a", upload("first")));
        admin().delete("/admin/v1/releases/edit").isProblem(409, "release_live");
        tryRollOut("edit", Map.of("percent", 0, "players", List.of(developer.playerId())))
                .ok();

        admin().delete("/admin/v1/releases/edit").is(204);

        assertThat(downloads(sync(developer))).isEmpty();
        ship("edit", Map.of("a", upload("second")));
        assertThat(downloads(sync(developer))).containsEntry("a", Sha256.of("second"));
    }

    @Test
    void aBuildIsRegisteredReplacedAndForgotten() {
        admin().put("/admin/v1/builds/Switch/2.0", Map.of("files", Map.of("a", upload("a"), "b", upload("b"))))
                .ok();
        admin().put("/admin/v1/builds/switch/2.0", Map.of("files", Map.of("a", upload("a"))))
                .ok();

        assertThat(admin().get("/admin/v1/builds").ok().at("/items/0/fileCount").asInt())
                .isEqualTo(1);
        admin().delete("/admin/v1/builds/switch/2.0").is(204);
        admin().delete("/admin/v1/builds/switch/2.0").isProblem(404, "build_not_found");
    }

    private static String refusal(Map<String, String> files, String code) {
        return tryPublish("faulty", files, Map.of()).isProblem(422, code);
    }
}
