package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.LEDGER;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Nothing appears or vanishes through a refusal, a restore, a skip or a retry. */
class GoodsTest {
    private final Mayor ann = ofOrchard();
    private final UUID bob = UUID.randomUUID();

    @Test
    void aRefusedGiftIsNeitherCountedNorPaidFor() {
        LEDGER.grant(ann.id(), "gems", 10);

        give(ann.id(), 4).isProblem(409, "selfish");
        give("Cy", 4).isProblem(409, "invalid_player");
        give(bob, 0).ok();

        assertThat(ann.number("/gifts")).isEqualTo(1);
        await().until(() -> LEDGER.balance(ann.id(), "gems") == 10);
    }

    @Test
    void anAwardWithoutAKeyPaysAgainAfterARestore() {
        LEDGER.grant(ann.id(), "gems", 40);
        JsonNode snapshot = snapshot(SERVICE.admin());

        give(bob, 10).ok();
        restore(SERVICE.admin(), snapshot);
        give(bob, 30.0).ok();

        await().until(() -> LEDGER.balance(bob, "gems") == 40);
        assertThat(LEDGER.balance(ann.id(), "gems")).isZero();
    }

    @Test
    void relivedTimeNeitherScoresNorPaysAgain() {
        double dropped = droppedAwards();
        JsonNode snapshot = snapshot(SERVICE.admin());
        ann.stayAway(Duration.ofHours(2));
        assertThat(ann.number("/harvests")).isEqualTo(2);
        assertThat(droppedAwards()).isGreaterThanOrEqualTo(dropped + 2);

        restore(SERVICE.admin(), snapshot);
        SERVICE.clock().advance(Duration.ofHours(1));

        assertThat(ann.number("/harvests")).isEqualTo(3);
        await().until(() -> SERVICE.bean(JdbcClient.class)
                .sql("select not exists (select from outbox where convert_from(body, 'UTF8') like ?)")
                .param("%" + ann.id() + "%")
                .query(Boolean.class)
                .single());
        assertThat(LEDGER.balance(ann.id(), "apples")).isEqualTo(3);
        assertThat(SERVICE.neighbours().posted("/internal/scores"))
                .filteredOn(call ->
                        call.body().get("playerId").asString().equals(ann.id().toString()))
                .hasSize(3);
    }

    @Test
    void aRetriedSkipAppliesOnceAndLeavesTheCalendarAlone() {
        Caller operator = withOneKey();
        Instant now = SERVICE.clock().instant();

        Concurrently.run(
                4,
                number -> operator.post(ann.adminPath() + "/skip", Map.of("seconds", 36 * 3600))
                        .ok());
        ann.stayAway(Duration.ofMinutes(1));
        JsonNode view = operator.post(ann.adminPath() + "/skip", Map.of("seconds", 36 * 3600))
                .ok()
                .get("view");

        assertThat(view.get("harvests").asLong()).isEqualTo(36);
        assertThat(Instant.parse(view.get("now").asString())).isBetween(now.plusSeconds(59), now.plusSeconds(60));
        operator.post(ann.adminPath() + "/skip", Map.of("seconds", 1)).isProblem(422, "idempotency_key_reused");
    }

    @Test
    void aRetriedSnapshotOrRestoreAppliesOnce() {
        Caller taker = withOneKey();
        Caller restorer = withOneKey();
        JsonNode snapshot = snapshot(taker);
        assertThat(snapshot(taker)).isEqualTo(snapshot);
        JsonNode first = restore(restorer, snapshot);
        give(bob, 0).ok();

        assertThat(restore(restorer, snapshot)).isEqualTo(first);
        assertThat(ann.number("/gifts")).isEqualTo(1);
    }

    private static Mayor ofOrchard() {
        Session session = SERVICE.newSession();
        JsonNode city = SERVICE.as(session).get("/v1/city?type=orchard").ok();
        return new Mayor(session, "/v1/cities/" + city.get("id").asString());
    }

    private static Caller withOneKey() {
        return SERVICE.admin().with(IdempotencyKey.HEADER, UUID.randomUUID().toString());
    }

    private static double droppedAwards() {
        return SERVICE.bean(MeterRegistry.class).counter(Award.DROPPED).count();
    }

    private Answer give(Object to, Number gems) {
        return ann.command("{\"type\": \"gift\", \"to\": \"" + to + "\", \"gems\": " + gems + "}");
    }

    private JsonNode snapshot(Caller operator) {
        return operator.post(ann.adminPath() + "/snapshots", null)
                .is(201)
                .json()
                .get("id");
    }

    private JsonNode restore(Caller operator, JsonNode snapshot) {
        return operator.post(ann.adminPath() + "/restore", Map.of("snapshot", snapshot))
                .ok();
    }
}
