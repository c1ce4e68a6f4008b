package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.ASSETS;
import static dev.meanwhile.internal.city.Mayor.LEDGER;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AbsenceTest {
    private static final String WHEAT = "/stocks/wheat";

    private static void rebalance(Mayor mayor, Duration fromNow, int wheatPerHour) {
        ASSETS.serve(mayor.id(), SERVICE.clock().instant().plus(fromNow), "town/rules.json", Mayor.rules(wheatPerHour));
    }

    @Test
    void theOwnerIsToldOfAnAbsenceUntilTheirNextCommand() {
        Mayor ann = Mayor.ofTown(120);
        ann.stayAway(Duration.ofHours(1));

        assertThat(ann.visitor().look().has("away")).isFalse();
        assertThat(ann.number(WHEAT)).isEqualTo(120);
        assertThat(ann.look().at("/away/seconds").asLong()).isEqualTo(3610);

        ann.command("{\"type\": \"build\", \"building\": \"farm\", \"x\": 5, \"y\": 4}")
                .ok();
        assertThat(ann.look().has("away")).isFalse();
        assertThat(ann.number(WHEAT)).isEqualTo(120);
    }

    @Test
    void aSocketEndsTheAbsence() {
        Mayor ann = Mayor.ofTown(120);
        ann.connect().close();
        await().until(() -> !SERVICE.admin()
                .get(ann.adminPath())
                .ok()
                .at("/players/0/online")
                .asBoolean());
        assertThat(ann.look().has("away")).isFalse();
    }

    @Test
    void ratesThatDoubleOnDaySixOfSevenPayOneDayAtTheNewRate() {
        Mayor ann = Mayor.ofTown(10);
        ann.stayAway(Duration.ofDays(6));
        rebalance(ann, Duration.ZERO, 20);
        SERVICE.clock().advance(Duration.ofDays(1));

        assertThat(ann.number(WHEAT)).isEqualTo(6 * 24 * 10 + 24 * 20);
    }

    @Test
    void aWatchedCityRebalancesAtTheMomentOfTheRollout() {
        Mayor ann = Mayor.ofTown(3600);
        try (TestSocket socket = ann.connect()) {
            int fetches = ASSETS.fetches(ann.id());
            rebalance(ann, Duration.ofSeconds(1), 7200);
            await().until(() -> ASSETS.fetches(ann.id()) > fetches);
            SERVICE.clock().advance(Duration.ofSeconds(11));

            socket.awaitView(view -> view.at(WHEAT).asLong() == 1 + 10 * 2);
        }
    }

    @Test
    void aCityFoundedJustBeforeARolloutTakesEffectStartsOnIt() {
        Session session = SERVICE.newSession();
        ASSETS.serve(session.playerId(), SERVICE.clock().instant().plusSeconds(1), "town/rules.json", Mayor.rules(1));
        assertThat(SERVICE.as(session).get("/v1/city").ok().at("/view/stocks").toString())
                .isEqualTo("{\"coins\":500,\"wheat\":0}");
    }

    @Test
    void withAssetServiceDownLoadedCitiesGoOnAndNoOtherIsGuessedAt() {
        Mayor absent = Mayor.ofTown(3600);
        absent.stayAway(Duration.ofMinutes(1));
        Mayor present = Mayor.ofTown(3600);
        await().until(() -> ASSETS.isPolledUpToDate());
        present.look();
        ASSETS.down(true);
        try {
            SERVICE.clock().advance(Duration.ofSeconds(30));
            assertThat(present.number(WHEAT)).isEqualTo(30);
            absent.caller().get(absent.path()).isProblem(503, "service_unavailable");
        } finally {
            ASSETS.down(false);
        }
        assertThat(absent.number(WHEAT)).isEqualTo(100);
    }

    @Test
    void aLoadedCityWakesForItsEventAndWritesOnlyIfThatHadAnEffect() {
        Mayor ann = Mayor.ofTally();
        try (TestSocket socket = ann.visitor().connect()) {
            SERVICE.clock().advance(Duration.ofHours(1));
            await().until(() -> LEDGER.balance(ann.id(), "gems") == 1);
            socket.awaitView(view -> view.at("/gems/" + ann.id()).asLong() == 1);
            String written = ann.stored("xmin::text", String.class);

            SERVICE.clock().advance(Duration.ofHours(5));
            socket.awaitView(view -> view.get("hours").asLong() == 6);
            assertThat(ann.stored("xmin::text", String.class)).isEqualTo(written);
        }
    }

    @Test
    void aCatchUpPastItsBudgetAsksCallersToComeBackAndGoesOn() {
        Mayor ann = Mayor.ofTally();
        ann.stayAway(Duration.ofHours(3500));

        ann.caller().get(ann.path()).isProblem(503, "catching_up");
        await().until(() -> ann.caller().get(ann.path()).status() == 200);
        assertThat(ann.number("/hours")).isEqualTo(3500);
    }

    @Test
    void aSkipEndsWhereTheForecastSaidAndTheForecastStoresNothing() {
        Mayor ann = Mayor.ofTown(7);
        String written = ann.stored("xmin::text", String.class);
        JsonNode forecast =
                SERVICE.admin().get(ann.adminPath() + "/forecast?age=100010").ok();
        assertThat(ann.stored("xmin::text", String.class)).isEqualTo(written);

        JsonNode skipped = SERVICE.admin()
                .post(ann.adminPath() + "/skip", Map.of("seconds", 100_000))
                .ok();

        assertThat(skipped.get("view")).isEqualTo(forecast.get("view"));
        assertThat(SERVICE.admin()
                        .get(ann.adminPath() + "/forecast?age=100010.0")
                        .ok())
                .isEqualTo(forecast);
        SERVICE.admin().get(ann.adminPath() + "/forecast?age=100010.5").is(400);
        ann.stayAway(Duration.ofHours(1));
        assertThat(ann.number("/age")).isEqualTo(103_610);
        SERVICE.admin().get(ann.adminPath() + "/forecast?age=5").isProblem(422, "invalid_age");
        SERVICE.admin().post(ann.adminPath() + "/skip", Map.of("seconds", -1)).isProblem(422, "invalid_content");
    }

    @Test
    void aGoalReachedWhileAwayIsAwardedOnceThroughForecastReloadAndRestore() {
        Mayor ann = Mayor.ofTally();
        Mayor bob = ann.visitor();
        ann.seat(bob);
        ann.stayAway(Duration.ofDays(1));
        SERVICE.admin().get(ann.adminPath() + "/forecast?age=90000").ok();
        ann.command(ADD_ONE).ok();
        ann.caller().delete(ann.path() + "/builders/" + bob.id()).is(204);
        JsonNode daily =
                SERVICE.admin().get(ann.adminPath() + "/snapshots").ok().get("items");
        assertThat(daily).hasSize(1);

        JsonNode undo = restore(ann, daily.at("/0/id"));
        assertThat(List.of(ann.number("/count"), ann.number("/hours"))).containsExactly(0L, 24L);
        bob.command(ADD_ONE).isProblem(403, "not_a_builder");
        await().until(() -> SERVICE.neighbours().posted("/internal/ledger/awards").stream()
                        .filter(call -> call.body()
                                .get("playerId")
                                .asString()
                                .equals(ann.id().toString()))
                        .count()
                >= 2);
        assertThat(LEDGER.balance(ann.id(), "gems")).isEqualTo(1);

        restore(ann, undo);
        assertThat(ann.number("/count")).isEqualTo(1);
    }

    private static JsonNode restore(Mayor mayor, JsonNode snapshot) {
        return SERVICE.admin()
                .post(mayor.adminPath() + "/restore", Map.of("snapshot", snapshot))
                .ok()
                .at("/replaced/id");
    }
}
