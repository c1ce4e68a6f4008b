package dev.meanwhile.internal.account.leaderboards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.players.Score;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ScoreTest {
    private final RunningService service = Accounts.service();
    private final Instant now = service.clock().instant();
    private final Guest ann = Accounts.newGuest("Ann");

    @Test
    void eachBoardKeepsWhatItDeclares() {
        for (String board : List.of("best", "laps", "latest", "sum")) {
            LongStream.of(5, 9, 2, 4).forEach(value -> score(board, value, now));
        }
        assertThat(profile("arcade.best,arcade.laps,arcade.latest,arcade.sum,arcade.daily"))
                .isEqualTo("{\"arcade.best\":9,\"arcade.laps\":2,\"arcade.latest\":4,\"arcade.sum\":20}");
        assertThat(service.neighbour()
                        .get("/internal/players/changed?since=" + Instant.EPOCH)
                        .text())
                .contains(ann.id().toString());
    }

    @Test
    void aBatchCountsAsItsScoresWouldOneByOne() {
        var batch = new ArrayList<Score>();
        for (long value : new long[] {5, 9, 2, 4}) {
            for (String board : List.of("best", "laps", "latest", "sum")) {
                batch.add(new Score(UUID.randomUUID(), ann.id(), "arcade." + board, value, now));
            }
        }
        batch.add(batch.get(3));
        batch.add(8, new Score(UUID.randomUUID(), UUID.randomUUID(), "arcade.sum", 100, now));

        service.neighbour().post("/internal/scores", batch).is(204);
        service.neighbour().post("/internal/scores", batch).is(204);

        assertThat(profile("arcade.best,arcade.laps,arcade.latest,arcade.sum"))
                .isEqualTo("{\"arcade.best\":9,\"arcade.laps\":2,\"arcade.latest\":4,\"arcade.sum\":20}");
    }

    @Test
    void aScoreThatIsDeliveredTwiceCountsOnce() {
        var score = new Score(UUID.randomUUID(), ann.id(), "arcade.sum", 3, now);
        Concurrently.run(
                5, number -> service.neighbour().post(score.path(), score).is(204));
        assertThat(mine("sum", "")).isEqualTo("3");
    }

    @Test
    void aScoreThatIsDeliveredLateIsNotTheLatest() {
        score("latest", 1, now.minusSeconds(9));
        score("latest", 1, now);
        score("latest", 7, now.minusSeconds(5));
        assertThat(mine("latest", "")).isEqualTo("1");
    }

    @Test
    void roomsAreToldWhenAScoresPeriodEnds() {
        score("daily", 5, now);
        Callable<JsonNode> lastChange = () -> service.neighbour()
                .get("/internal/players/changed?since=" + Instant.EPOCH)
                .ok()
                .at("/items/" + ann.id());
        JsonNode scored = await().until(lastChange, JsonNode::isString);

        service.clock().advance(Duration.ofDays(1));

        await().until(lastChange, change -> !change.equals(scored));
        assertThat(profile("arcade.daily")).isEqualTo("{}");
    }

    @Test
    void aSumStopsAtTheLargestNumber() {
        score("sum", Long.MAX_VALUE - 1, now);
        score("sum", 5, now);
        assertThat(mine("sum", "")).isEqualTo(Long.toString(Long.MAX_VALUE));
    }

    @Test
    void aScoreCountsInThePeriodWhenItWasMade() {
        for (String board : List.of("daily", "weekly")) {
            score(board, 1, Instant.parse("2099-12-27T23:59:59Z"));
            score(board, 10, Instant.parse("2099-12-28T00:00:00Z"));
            score(board, 100, Instant.parse("2100-01-03T23:59:59Z"));
        }
        assertThat(mine("daily", "?date=2099-12-28")).isEqualTo("10");
        assertThat(mine("weekly", "?date=2099-12-21")).isEqualTo("1");
        assertThat(mine("weekly", "?date=2100-01-01")).isEqualTo("110");
        assertThat(mine("weekly", "")).isEmpty();
        JsonNode week = ann.caller()
                .get("/v1/leaderboards/arcade.weekly?date=2100-01-01")
                .ok();
        assertThat(week.path("startsAt").asString()).isEqualTo("2099-12-28T00:00:00Z");
        assertThat(week.path("endsAt").asString()).isEqualTo("2100-01-04T00:00:00Z");
    }

    @Test
    void oldPeriodsAreForgottenAndAllTimeScoresNever() {
        Instant old = now.minus(Duration.ofDays(92));
        score("daily", 1, old);
        score("daily", 2, now.minus(Duration.ofDays(89)));
        score("best", 3, old);
        service.bean(Scores.class).forgetOld();
        JsonNode export = service.neighbour()
                .get("/internal/players/" + ann.id() + "/export")
                .ok();
        assertThat(export.path("scores").findValuesAsString("score")).containsExactly("3", "2");
    }

    @Test
    void clientsScoreOnlyWhereTheBoardAllowsIt() {
        post(ann.caller().keyed(), "best", 9).isProblem(403, "server_scores_only");
        post(ann.caller(), "laps", 61).is(200);
        assertThat(post(ann.caller(), "laps", 70).ok().path("score").asInt()).isEqualTo(61);

        post(ann.caller(), "sum", 2).isProblem(400, "idempotency_key_required");
        Caller keyed = ann.caller().keyed();
        Concurrently.run(3, number -> post(keyed, "sum", 2).is(200));
        assertThat(profile("arcade.best,arcade.sum")).isEqualTo("{\"arcade.sum\":2}");
    }

    @Test
    void operatorsCorrectAndRemoveScores() {
        score("best", 999, now);
        String path = "/admin/v1/leaderboards/arcade.best/scores/" + ann.id();
        service.admin().put(path, Map.of("score", 12, "reason", "a cheat")).is(200);
        JsonNode around = service.admin()
                .get("/admin/v1/leaderboards/arcade.best?limit=1&around=" + ann.id())
                .ok();
        assertThat(around.at("/items/0/name").asString()).isEqualTo("Ann");
        assertThat(around.at("/items/0/score").asInt()).isEqualTo(12);
        service.admin().delete(path).is(204);
        assertThat(ann.caller()
                        .get("/v1/leaderboards/arcade.best?around=me")
                        .ok()
                        .path("items"))
                .isEmpty();
        assertThat(service.admin().get("/admin/v1/leaderboards").ok().findValuesAsString("name"))
                .contains("arcade.best");
    }

    @Test
    void aScoreOfAPlayerWhoIsGoneIsDroppedAndOneForAnUnknownBoardWaits() {
        Caller host = service.neighbour();
        host.post("/internal/scores", new Score(UUID.randomUUID(), UUID.randomUUID(), "arcade.sum", 1, now))
                .is(204);
        host.post("/internal/scores", new Score(UUID.randomUUID(), ann.id(), "newer", 1, now))
                .isProblem(404, "leaderboard_not_found");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "around=you",
                "cursor=7",
                "cursor=a_b",
                "cursor=%00",
                "limit=0",
                "date=1/2/27",
                "date=%2B999999999-12-31"
            })
    void aBadQueryIsRefused(String query) {
        ann.caller().get("/v1/leaderboards/arcade.weekly?" + query).isProblem(400, "invalid_parameter");
    }

    private void score(String board, long value, Instant at) {
        var score = new Score(UUID.randomUUID(), ann.id(), "arcade." + board, value, at);
        service.neighbour().post(score.path(), score).is(204);
    }

    private static Answer post(Caller caller, String board, long score) {
        return caller.post("/v1/leaderboards/arcade." + board + "/scores", Map.of("score", score));
    }

    private String mine(String board, String query) {
        return ann.caller()
                .get("/v1/leaderboards/arcade." + board + query)
                .ok()
                .at("/me/score")
                .asString("");
    }

    private String profile(String boards) {
        return service.neighbour()
                .get("/internal/players/" + ann.id() + "/profile?boards=" + boards)
                .ok()
                .path("scores")
                .toString();
    }
}
