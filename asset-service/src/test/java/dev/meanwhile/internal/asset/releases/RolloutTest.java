package dev.meanwhile.internal.asset.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.assets.AssetHistory.Period;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Caller;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RolloutTest extends Studio {
    private static final Duration DAY = Duration.ofDays(1);

    private final Session player = newPlayer();
    private final Map<String, String> cheap = Map.of("shop.json", uploadShop(1));
    private final Instant start = now().truncatedTo(ChronoUnit.SECONDS).plus(DAY);
    private final Instant end = start.plus(DAY);

    @Test
    void raisingTheShareAndAddingATesterKeepTheScheduledEnd() {
        publish("sale", cheap);
        rollOut("sale", 10);
        schedule("sale", 0, end);

        rollOut("sale", 50);
        JsonNode release = tryRollOut("sale", Map.of("percent", 50, "players", List.of(player.playerId())))
                .ok();

        assertThat(each(release.path("scheduled"), "at")).containsExactly(end.toString());
        assertThat(release.path("warnings")).isEmpty();
        assertThat(history(player, now())).containsExactly(new Period(now(), cheap), new Period(end, Map.of()));
        assertThat(downloads(sync(player))).isEqualTo(cheap);
        pass(DAY.multipliedBy(2));
        assertThat(downloads(sync(player))).isEmpty();
    }

    @Test
    void aScheduleMayBeSetInAnyOrderAndAnEntryReplacedByItsTime() {
        publish("sale", cheap);
        schedule("sale", 0, end);
        schedule("sale", 50, start);

        JsonNode release = schedule("sale", 100, start);

        assertThat(texts(release.path("warnings")))
                .containsExactly("This replaced what was scheduled: 50% of players from " + start + ".");
        assertThat(history(player, now()))
                .containsExactly(new Period(now(), Map.of()), new Period(start, cheap), new Period(end, Map.of()));
    }

    @Test
    void aRollbackSaysWhatItCancelled() {
        publish("sale", cheap);
        schedule("sale", 100, start);
        schedule("sale", 0, end);

        JsonNode release = tryRollOut("sale", Map.of("percent", 0)).ok();

        assertThat(release.path("scheduled")).isEmpty();
        assertThat(texts(release.path("warnings")))
                .singleElement()
                .asString()
                .contains("cancelled", "100% of players from " + start, "nobody from " + end);
    }

    @Test
    void aRolloutDatedInThePastSaysSo() {
        publish("sale", cheap);

        JsonNode release = schedule("sale", 100, Instant.parse("2020-01-01T00:00:00Z"));

        assertThat(release.at("/rollout/percent").asInt()).isEqualTo(100);
        assertThat(release.path("warnings").toString()).contains("2020-01-01T00:00:00Z is in the past");
    }

    @Test
    void aScheduleHasALimit() {
        publish("sale", cheap);
        for (int hour = 0; hour < 100; hour++) {
            schedule("sale", hour, start.plusSeconds(3600L * hour));
        }

        tryRollOut("sale", Map.of("percent", 1, "at", start.plusSeconds(1))).isProblem(422, "schedule_full");
        assertThat(admin().get("/admin/v1/releases/sale").ok().path("scheduled"))
                .hasSize(100);
    }

    @Test
    void aRolloutThatALaterLayerHidesSaysSo() {
        Map<String, String> other = Map.of("logo.png", upload("other"));
        tryPublish("fix", Map.of("logo.png", upload("logo")), Map.of("platforms", List.of("ios"), "maxBuild", "2"))
                .ok();
        tryPublish("android", other, Map.of("platforms", List.of("android"))).ok();
        tryPublish("next-build", other, Map.of("minBuild", "3")).ok();
        rollOut("android", 100);
        rollOut("next-build", 100);
        ship("same-bytes", Map.of("logo.png", upload("logo")));
        publish("unused", other);
        ship("winter", other);
        publish("spring", other);
        schedule("spring", 20, start);

        List<String> warnings =
                texts(tryRollOut("fix", Map.of("percent", 100)).ok().path("warnings"));

        assertThat(warnings).hasSize(2);
        assertThat(warnings.get(0)).contains("winter", "100% of players", "hides \"logo.png\"");
        assertThat(warnings.get(1)).contains("spring", "20% of players at " + start);
        assertThat(texts(admin().get("/admin/v1/releases/fix").ok().path("warnings")))
                .isEqualTo(warnings);
        assertThat(tryRollOut("fix", Map.of("percent", 0)).ok().path("warnings"))
                .isEmpty();
    }

    @Test
    void aLateRetryOfARolloutDoesNotUndoTheRollback() {
        publish("sale", cheap);
        Caller retrying = admin().with("Idempotency-Key", UUID.randomUUID().toString());
        retrying.put("/admin/v1/releases/sale/rollout", Map.of("percent", 100)).ok();
        rollOut("sale", 0);

        retrying.put("/admin/v1/releases/sale/rollout", Map.of("percent", 100)).ok();

        assertThat(downloads(sync(player))).isEmpty();
        retrying.put("/admin/v1/releases/sale/rollout", Map.of("percent", 5)).isProblem(422, "idempotency_key_reused");
    }

    @Test
    void aRetriedPublicationSucceedsAndARetriedDeletionSparesTheNextReleaseOfThatName() {
        Caller publishing = admin().with("Idempotency-Key", UUID.randomUUID().toString());
        Caller deleting = admin().with("Idempotency-Key", UUID.randomUUID().toString());

        publishing
                .post("/admin/v1/releases", Map.of("name", "sale", "files", cheap))
                .is(201);
        publishing
                .post("/admin/v1/releases", Map.of("name", "sale", "files", cheap))
                .is(201);
        deleting.delete("/admin/v1/releases/sale").is(204);
        publish("sale", cheap);
        deleting.delete("/admin/v1/releases/sale").is(204);

        admin().get("/admin/v1/releases/sale").ok();
    }

    private static JsonNode schedule(String name, int percent, Instant at) {
        return tryRollOut(name, Map.of("percent", percent, "at", at)).ok();
    }
}
