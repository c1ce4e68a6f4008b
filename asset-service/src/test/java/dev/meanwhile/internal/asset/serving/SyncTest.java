package dev.meanwhile.internal.asset.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SyncTest extends Studio {
    private final Session player = newPlayer();
    private final String one = upload("one");
    private final String two = upload("two");
    private final String three = upload("three");

    @Test
    void aDeviceFetchesOnlyWhatItLacks() {
        String empty = upload("");
        ship("fix", Map.of("same", one, "had", two, "changed", two, "my car #1 100% Š.png", two, "empty", empty));

        JsonNode answer =
                sync(player, Map.of("same", one, "changed", one), Map.of("had", two, "renamed", two, "same", three));

        assertThat(downloads(answer)).isEqualTo(Map.of("changed", two, "my car #1 100% Š.png", two, "empty", empty));
        assertThat(texts(answer.path("remove"))).containsExactlyInAnyOrder("renamed", "same");
        assertThat(answer.at("/download/0/url").asString()).isEqualTo(service().url() + "/v1/blobs/" + two);
        assertThat(sync(second(), player, "ios", "1").at("/download/0/url").asString())
                .isEqualTo("https://cdn.example.com/blobs/" + two);
    }

    @Test
    void layersStackInTheOrderTheyWereMadeAndEitherRollsBackAlone() {
        publish("lower", Map.of("a", one, "b", one));
        ship("upper", Map.of("b", two, "c", two));
        rollOut("lower", 100);
        Map<String, String> both = downloads(sync(player));
        assertThat(both).isEqualTo(Map.of("a", one, "b", two, "c", two));

        rollOut("upper", 0);

        JsonNode answer = sync(player, Map.of(), both);
        assertThat(downloads(answer)).isEqualTo(Map.of("b", one));
        assertThat(texts(answer.path("remove"))).containsExactly("c");
        assertThat(texts(answer.path("releases"))).containsExactly("lower");
    }

    @Test
    void aNullHashBringsTheShippedFileBack() {
        ship("lower", Map.of("a", two));
        ship("upper", Collections.singletonMap("a", null));

        JsonNode answer = sync(player, Map.of("a", one), Map.of("a", two));

        assertThat(downloads(answer)).isEmpty();
        assertThat(texts(answer.path("remove"))).containsExactly("a");
    }

    @Test
    void layersNeverAddUpToFilesThatCannotShareADevice() {
        ship("lower", Map.of("Car.png", one, "a", one, "b/c", one, "kept/x", one));
        ship("upper", Map.of("car.png", two, "a/b", two, "b", two, "kept/y", two));

        assertThat(downloads(sync(player))).containsOnlyKeys("car.png", "a/b", "b", "kept/x", "kept/y");
    }

    @Test
    void aStoreUpdateLeavesAnOldOverrideBehind() {
        tryPublish("fix", Map.of("a", two), Map.of("platforms", List.of("ios"), "maxBuild", "1.9"))
                .ok();
        rollOut("fix", 100);
        JsonNode before = sync(service(), player, "iOS", "1.9.3");

        assertThat(downloads(before)).containsOnlyKeys("a");
        assertThat(downloads(sync(service(), player, "ios", "1.10"))).isEmpty();
        assertThat(downloads(sync(service(), player, "android", "1.9"))).isEmpty();
        byDigest(before, "1.9.4").isProblem(409, "files_needed");
    }

    @Test
    void whenNothingChangedTheExchangeIsTinyHoweverManyFilesThereAre() {
        ship("big", IntStream.range(0, 2000).boxed().collect(Collectors.toMap(i -> "file" + i, i -> one)));
        JsonNode applied = sync(player);

        Answer answer = byDigest(applied, "1.0").is(200);

        assertThat(answer.bytes().length).isLessThan(200);
        assertThat(answer.json().path("digest")).isEqualTo(applied.path("digest"));
        rollOut("big", 0);
        byDigest(applied, "1.0").isProblem(409, "files_needed");
    }

    @Test
    void bothReplicasFollowAChangeAtOnce() {
        publish("fix", Map.of("a", one));
        assertThat(downloads(sync(second(), player, "ios", "1"))).isEmpty();

        rollOut("fix", 100);
        assertThat(downloads(sync(second(), player, "ios", "1"))).containsOnlyKeys("a");
        second().admin()
                .put("/admin/v1/releases/fix/rollout", Map.of("percent", 0))
                .ok();
        assertThat(downloads(sync(player))).isEmpty();
    }

    @Test
    void aScheduledRolloutWaitsForItsTimeAndARollbackCancelsIt() {
        publish("weekend", Map.of("a", one));
        tryRollOut("weekend", Map.of("percent", 100, "at", now().plusSeconds(60)))
                .ok();
        tryRollOut("weekend", Map.of("percent", 0, "at", now().plusSeconds(120)))
                .ok();
        JsonNode release = tryRollOut("weekend", Map.of("percent", 100, "at", now().plusSeconds(180)))
                .ok();
        assertThat(release.path("scheduled")).hasSize(3);
        assertThat(downloads(sync(player))).isEmpty();

        pass(Duration.ofSeconds(60));
        assertThat(downloads(sync(player))).containsOnlyKeys("a");
        pass(Duration.ofSeconds(60));
        assertThat(downloads(sync(player))).isEmpty();
        assertThat(tryRollOut("weekend", Map.of("percent", 0)).ok().path("scheduled"))
                .isEmpty();
        pass(Duration.ofSeconds(60));
        assertThat(downloads(sync(player))).isEmpty();
    }

    @Test
    void answersAreSignedWithAKeyThatOutlivesTheSecret() throws GeneralSecurityException {
        String key = service()
                .anonymous()
                .get("/v1/assets/key")
                .ok()
                .path("publicKey")
                .asString();
        Answer answer =
                second().as(player).post("/v1/assets/sync", Map.of("platform", "ios", "build", "1", "nonce", "n-1"));

        Signature signature = Signature.getInstance("Ed25519");
        signature.initVerify(KeyFactory.getInstance("Ed25519")
                .generatePublic(new X509EncodedKeySpec(Base64.getDecoder().decode(key))));
        signature.update(answer.bytes());

        assertThat(signature.verify(Base64.getDecoder().decode(answer.header("Meanwhile-Signature"))))
                .isTrue();
        assertThat(answer.ok().path("nonce").asString()).isEqualTo("n-1");
    }

    @Test
    void anAnswerHoldsTheHashOfEveryByteOfItsRequest() {
        String request = "{\"platform\": \"ios\", \"build\": \"1\", \"nonce\": \"Š\"}" + " ".repeat(20_000);

        JsonNode answer = service().as(player).post("/v1/assets/sync", request).ok();

        assertThat(answer.path("requestSha256").asString()).isEqualTo(Sha256.of(request));
    }

    @Test
    void aBadReportIsExplained() {
        Caller device = service().as(player);
        String odd =
                "{\"platform\": \"ios\", \"build\": \"1\", \"nonce\": \"\\ud83d\", \"downloaded\": {\"a\\u0000\": \"%s\"}}";

        device.post("/v1/assets/sync", Map.of("platform", "ios", "build", "latest"))
                .isProblem(422, "invalid_build");
        device.post("/v1/assets/sync", Map.of("platform", "\0", "build", "1")).isProblem(422, "invalid_platform");
        device.post("/v1/assets/sync", odd.formatted("x")).isProblem(422, "invalid_hash");
        assertThat(device.post("/v1/assets/sync", odd.formatted(one)).ok().path("remove"))
                .hasSize(1);
    }

    @Test
    void fileListsShareABudgetThatEachGivesBack() {
        IntFunction<Answer> listing = files -> second().as(player)
                .post(
                        "/v1/assets/sync",
                        Map.of(
                                "platform",
                                "ios",
                                "build",
                                "1",
                                "shipped",
                                IntStream.range(0, files)
                                        .boxed()
                                        .collect(Collectors.toMap(i -> "file" + i, i -> one))));

        listing.apply(3000).isProblem(503, "too_many_syncs");
        for (int again = 0; again < 3; again++) {
            await().until(() -> listing.apply(1000).status() == 200);
        }
    }

    private Answer byDigest(JsonNode applied, String build) {
        return service()
                .as(player)
                .post("/v1/assets/sync", Map.of("platform", "ios", "build", build, "digest", applied.path("digest")));
    }
}
