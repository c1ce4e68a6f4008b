package dev.meanwhile.internal.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import tools.jackson.databind.JsonNode;

/** Two replicas that all tests share, and a studio's usual steps. After each test nothing is live. */
@ExtendWith(Studio.Tidying.class)
public abstract class Studio {
    public static final class Tidying implements AfterEachCallback {
        @Override
        public void afterEach(ExtensionContext context) {
            for (JsonNode experiment : admin().get("/admin/v1/experiments").ok().path("items")) {
                if (!experiment.path("state").asString().equals("stopped")) {
                    stop(experiment.path("key").asString());
                }
            }
            for (JsonNode release : admin().get("/admin/v1/releases").ok().path("items")) {
                String name = release.path("name").asString();
                rollOut(name, 0);
                admin().delete("/admin/v1/releases/" + name).is(204);
            }
        }
    }

    private static RunningService second;

    public static RunningService service() {
        return RunningService.shared(Service.ASSET, AssetService.class, "meanwhile.timeline.lead=0s");
    }

    /** Has another secret, a CDN, small limits, and the lead that production has. */
    public static synchronized RunningService second() {
        if (second == null) {
            second = service()
                    .replica(
                            "meanwhile.secret=" + RunningService.SECRET + "-rotated",
                            "meanwhile.timeline.lead=1s",
                            "meanwhile.sync.blob-url=https://cdn.example.com/blobs",
                            "meanwhile.sync.file-lists=100KB",
                            "meanwhile.blobs.size=1KB",
                            "meanwhile.blobs.downloads=1",
                            "meanwhile.blobs.uploads=1",
                            "meanwhile.releases.files=2");
        }
        return second;
    }

    public static Caller admin() {
        return service().admin();
    }

    public static Instant now() {
        return service().clock().instant();
    }

    public static void pass(Duration time) {
        service().clock().advance(time);
    }

    public static Session newPlayer() {
        return service().newSession();
    }

    public static byte[] noise(long seed, int size) {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    public static String upload(byte[] bytes) {
        return admin().put("/admin/v1/blobs/" + Sha256.of(bytes), bytes)
                .ok()
                .path("sha256")
                .asString();
    }

    public static String upload(String text) {
        return upload(text.getBytes(UTF_8));
    }

    public static String uploadShop(int price) {
        return upload(
                "{\"offers\": [{\"id\": \"gem\", \"price\": {\"coins\": " + price + "}, \"gives\": {\"gems\": 1}}]}");
    }

    public static Answer tryPublish(String name, Map<String, String> files, Map<String, ?> target) {
        return admin().post("/admin/v1/releases", Map.of("name", name, "files", files, "target", target));
    }

    public static JsonNode publish(String name, Map<String, String> files) {
        return tryPublish(name, files, Map.of()).is(201).json();
    }

    public static Answer tryRollOut(String name, Map<String, ?> rollout) {
        return admin().put("/admin/v1/releases/" + name + "/rollout", rollout);
    }

    public static void rollOut(String name, double percent) {
        tryRollOut(name, Map.of("percent", percent)).ok();
    }

    public static void ship(String name, Map<String, String> files) {
        publish(name, files);
        rollOut(name, 100);
    }

    public static JsonNode sync(Session player, Map<String, String> shipped, Map<String, String> downloaded) {
        var report = Map.of("platform", "ios", "build", "1.0", "shipped", shipped, "downloaded", downloaded);
        return service().as(player).post("/v1/assets/sync", report).ok();
    }

    public static JsonNode sync(RunningService replica, Session player, String platform, String build) {
        var report = Map.of("platform", platform, "build", build, "shipped", Map.of(), "downloaded", Map.of());
        return replica.as(player).post("/v1/assets/sync", report).ok();
    }

    public static JsonNode sync(Session player) {
        return sync(player, Map.of(), Map.of());
    }

    /** Path to hash. */
    public static Map<String, String> downloads(JsonNode sync) {
        return sync.path("download")
                .valueStream()
                .collect(Collectors.toMap(
                        file -> file.path("path").asString(),
                        file -> file.path("sha256").asString()));
    }

    public static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asString).toList();
    }

    public static List<String> each(JsonNode list, String field) {
        return list.valueStream().map(item -> item.path(field).asString()).toList();
    }

    public static List<AssetHistory.Period> history(Session player, Instant since) {
        String query = "?since=" + since + (player == null ? "" : "&player=" + player.playerId());
        return Json.parse(
                        service()
                                .neighbour()
                                .get("/internal/assets/history" + query)
                                .is(200)
                                .bytes(),
                        AssetHistory.class)
                .periods();
    }

    /** Null for the default. */
    public static String shopOf(Session player) {
        return history(player, now()).get(0).files().get("shop.json");
    }

    public static AssetHistory.Changes changes(Long after) {
        String query = after == null ? "" : "?after=" + after;
        return Json.parse(
                service()
                        .neighbour()
                        .get("/internal/assets/changes" + query)
                        .is(200)
                        .bytes(),
                AssetHistory.Changes.class);
    }

    /** Groups `a` and `b` for everyone, with `b`'s release if it is not null. */
    public static Map<String, Object> design(String key, String release, Map<?, ?>... metrics) {
        var variant = new HashMap<String, Object>(Map.of("name", "b", "weight", 1));
        variant.put("release", release);
        List<?> groups = List.of(Map.of("name", "a", "weight", 1), variant);
        return new HashMap<>(
                Map.of("key", key, "enroll", "everyone", "percent", 100, "groups", groups, "metrics", metrics));
    }

    public static void draft(Map<String, Object> design) {
        admin().post("/admin/v1/experiments", design).is(201);
    }

    public static void start(Map<String, Object> design) {
        draft(design);
        admin().post("/admin/v1/experiments/" + design.get("key") + "/start", null)
                .ok();
    }

    public static void stop(String key) {
        admin().post("/admin/v1/experiments/" + key + "/stop", null).ok();
    }

    public static JsonNode results(String key) {
        return admin().get("/admin/v1/experiments/" + key + "/results").ok();
    }

    /** Empty if there is none. */
    public static String groupOf(Session player, String key) {
        return sync(player).path("groups").path(key).asString("");
    }
}
