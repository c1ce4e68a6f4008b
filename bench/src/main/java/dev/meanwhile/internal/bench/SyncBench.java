package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Sha256;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** How the cost of a sync grows: with the releases that are live, and with the files of the game. */
final class SyncBench {
    private SyncBench() {}

    public static void main(String[] args) {
        var report = new Report();
        try (var small = new AssetPlatform();
                var large = new AssetPlatform()) {
            report.growth("nothing new, 200 releases over 1", 300, nothingNew(small, 1), nothingNew(large, 200), 2);
        }
        try (var small = new AssetPlatform();
                var large = new AssetPlatform()) {
            report.growth(
                    "all files changed, 50,000 over 5,000", 3, allChanged(small, 5000), allChanged(large, 50_000), 12);
        }
        report.exit();
    }

    /** Every release is out to nearly all players, so that each takes a draw and is a layer. */
    private static Runnable nothingNew(AssetPlatform platform, int releases) {
        for (int i = 0; i < releases; i++) {
            platform.ship("fix-" + i, Map.of("art/" + i + ".png", platform.upload("picture " + i)), 99.9999);
        }
        JsonNode applied = Json.STRICT.readTree(platform.sync(request("shipped", Map.of())));
        expect(applied, releases);
        byte[] request = request("digest", applied.path("digest"));
        return () -> platform.sync(request);
    }

    /** The worst case: two layers, and a shipped file of its own at every path, for which a patch is looked up. */
    private static Runnable allChanged(AssetPlatform platform, int files) {
        platform.database().sql("""
                        insert into blob (sha256, size, touched_at)
                        select encode(sha256(('new ' || n)::bytea), 'hex'), 1000, now() from generate_series(1, ?) n""").param(files).update();
        var shipped = new HashMap<String, String>();
        var replaced = new HashMap<String, String>();
        for (int i = 1; i <= files; i++) {
            String path = "art/set-" + i % 100 + "/Picture-" + i + ".png";
            shipped.put(path, Sha256.of("old " + i));
            replaced.put(path, Sha256.of("new " + i));
        }
        platform.ship("all", replaced, 100);
        platform.ship("logo", Map.of("logo.png", platform.upload("logo")), 100);
        platform.database().sql("analyze").update();
        byte[] request = request("shipped", shipped);
        expect(Json.STRICT.readTree(platform.sync(request)), files + 1);
        return () -> platform.sync(request);
    }

    private static byte[] request(String field, Object value) {
        return Json.STRICT.writeValueAsBytes(Map.of("platform", "ios", "build", "1.0", field, value));
    }

    private static void expect(JsonNode answer, int downloads) {
        if (answer.path("download").size() != downloads) {
            throw new IllegalStateException(answer.path("download").size() + " files to download, not " + downloads);
        }
    }
}
