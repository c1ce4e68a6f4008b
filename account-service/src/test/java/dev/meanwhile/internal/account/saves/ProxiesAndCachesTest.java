package dev.meanwhile.internal.account.saves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProxiesAndCachesTest {
    private final Saver player = Saver.newPlayer().saves("one");

    @ParameterizedTest
    @ValueSource(strings = {"\"%d-br\"", "W/\"%d-gzip\"", "\"%d--gzip\"", "\"%d;gzip\"", "%d-zstd", "\"%d.0\""})
    void anETagThatWasMarkedOnItsWayStillNamesItsVersion(String etag) {
        player.with("If-None-Match", etag.formatted(1)).get("").is(304);
        player.with("If-Match", etag.formatted(1)).put("two").is(200);
        player.with("If-None-Match", etag.formatted(1)).get("").is(200);
        player.with("If-Match", etag.formatted(1)).put("stale").isProblem(412, "save_conflict");
        player.with("If-Match", etag.formatted(2))
                .post("/restore", Map.of("version", 1))
                .is(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"1-2\"", "\"1.5\"", "\"1\", \"2\"", "\"br-1\""})
    void anAmbiguousETagIsRefused(String etag) {
        player.with("If-Match", etag).put("two").isProblem(400, "invalid_precondition");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mozilla/5.0 (X11; Linux x86_64) Firefox/128.0", "Town/1 CFNetwork/1490.0.4 Darwin/23.2.0"})
    void aCacheThatAsksByItselfGetsTheCallersOwnBytes(String userAgent) {
        Saver cache = player.with("User-Agent", userAgent).with("If-None-Match", "\"1\"");

        assertThat(cache.text()).isEqualTo("one");
        cache.with("Pragma", "no-cache").get("").is(304);
    }

    @ParameterizedTest
    @ValueSource(strings = {"curl/8.5.0", "okhttp/4.12.0", "GodotEngine/4.2.stable (Linux)", "UnityPlayer/6000.0.1f1"})
    void aClientWithNoCacheOfItsOwnGetsA304(String userAgent) {
        player.with("User-Agent", userAgent)
                .with("If-None-Match", "\"1\"")
                .get("")
                .is(304);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "/versions", "/versions/1", "/versions/2", "/conflicts"})
    void noAnswerMayBeStored(String route) {
        assertThat(player.get(route).header("Cache-Control")).contains("no-store");
    }

    @Test
    void theFieldThatUnityDoesNotUseIsIgnoredInARestore() {
        String conflictId =
                player.create("loser").is(412).json().path("conflictId").asString();

        player.post("/restore", Map.of("version", 0, "conflictId", conflictId)).is(200);
        assertThat(player.text()).isEqualTo("loser");
        player.post("/restore", Map.of("version", 1, "conflictId", "")).is(200);
        assertThat(player.text()).isEqualTo("one");
    }
}
