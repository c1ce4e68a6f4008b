package dev.meanwhile.internal.asset.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FileChangeTest extends Studio {
    private final String one = upload("one");
    private final String two = upload("two");

    @Test
    void aFileIsComparedWithWhatEachOfItsPlatformsHas() {
        tryPublish("android", Map.of("news.txt", one), Map.of("platforms", List.of("android")))
                .ok();
        rollOut("android", 100);
        publish("unused", Map.of("news.txt", one));
        tryPublish("ios", Map.of("news.txt", two), Map.of("platforms", List.of("ios")))
                .ok();
        publish("all", Map.of("news.txt", two));

        assertThat(changes("ios", "")).containsExactly("news.txt [ios] added -");
        assertThat(changes("all", "")).containsExactly("news.txt [android] changed android", "news.txt [] added -");
        assertThat(changes("ios", "android"))
                .containsExactly("news.txt [android] removed android", "news.txt [ios] added -");
    }

    @Test
    void theOtherReleasesFilesAreListedToo() {
        publish("old", Map.of("changed", one, "removed", one, "same", one));
        publish("new", Map.of("added", two, "changed", two, "same", one));

        assertThat(changes("new", "old"))
                .containsExactly(
                        "added [] added -", "changed [] changed old", "removed [] removed old", "same [] same old");
    }

    @Test
    void beneathAllReleasesLieTheServersDefaultAndTheRegisteredBuild() {
        admin().put("/admin/v1/builds/switch/1.4", Map.of("files", Map.of("shipped.png", one)))
                .ok();
        publish("sale", Map.of("shipped.png", two, "shop.json", uploadShop(1)));

        List<String> changes = changes("sale", "");
        JsonNode shop = admin().get("/admin/v1/releases/sale/changes?cursor=shipped.png")
                .ok()
                .at("/items/0/variants/0/before");
        admin().delete("/admin/v1/builds/switch/1.4").is(204);

        assertThat(changes)
                .contains("shipped.png [switch] changed switch 1.4")
                .doesNotContain("shipped.png [] added -");
        assertThat(shop.path("source").asString()).isEqualTo("default");
        assertThat(shop.path("text").asString()).contains("offers");
    }

    /** The path, platforms, change and the source of the earlier file, for each variant. */
    private static List<String> changes(String name, String against) {
        var lines = new ArrayList<String>();
        for (JsonNode file : admin().get("/admin/v1/releases/" + name + "/changes?against=" + against)
                .ok()
                .path("items")) {
            for (JsonNode variant : file.path("variants")) {
                lines.add("%s %s %s %s"
                        .formatted(
                                file.path("path").asString(),
                                texts(variant.path("platforms")),
                                variant.path("change").asString(),
                                variant.at("/before/name").asString("-")));
            }
        }
        return lines;
    }
}
