package dev.meanwhile.internal.account.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class HistoryTest {
    private final RunningService service = Accounts.service();
    private final Saver player = Saver.newPlayer();
    private final Instant start = service.clock().instant();

    @AfterEach
    void turnTheSharedClockBack() {
        service.clock().advance(Duration.between(service.clock().instant(), start));
    }

    @Test
    void historyNamesTheDeviceAndTheLabelAndComesInPages() {
        JsonNode guest = service.anonymous()
                .post("/v1/auth/guest", Map.of("device", "Ann's phone"))
                .ok();
        Caller phone = service.anonymous().bearing(guest.path("accessToken").asString());
        var player = new Saver(UUID.fromString(guest.path("playerId").asString()), () -> phone, "/v1/saves/main");
        player.caller()
                .get()
                .with("If-None-Match", "*")
                .put(player.path() + "?label=Level+3%20%C5%A0%26", "one")
                .is(201);
        player.saves("two").saves("three");
        JsonNode first = player.get("/versions?limit=2").ok();
        JsonNode oldest = player.get("/versions?cursor=" + first.path("next").asString())
                .ok()
                .path("items")
                .path(0);
        assertThat(oldest.path("label").asString()).isEqualTo("Level 3 Š&");
        assertThat(oldest.path("device").path("name").asString()).isEqualTo("Ann's phone");
        assertThat(oldest.path("savedAt").asString())
                .isEqualTo(service.clock().instant().toString());
        player.get("/versions?cursor=x").isProblem(400, "invalid_parameter");
    }

    @Test
    void aRestoreIsANewVersionThatOtherDevicesLearnOf() {
        byte[] large = Saver.noise(700_000, 1);
        player.saves(large).saves("broken");
        player.with("If-Match", "\"1\"").post("/restore", Map.of("version", 1)).isProblem(412, "save_conflict");
        assertThat(player.post("/restore", Map.of("version", 1))
                        .ok()
                        .path("version")
                        .asInt())
                .isEqualTo(3);
        assertThat(player.get("").bytes()).isEqualTo(large);
        assertThat(player.replace(2, "still broken")
                        .is(412)
                        .json()
                        .path("cause")
                        .asString())
                .isEqualTo("restore");
        player.post("/restore", Map.of("version", 9)).isProblem(404, "version_not_found");
        player.post("/restore", Map.of()).isProblem(400, "invalid_field");
    }

    @Test
    void theNewestConflictsAreKeptOnceEachAndCanBeChosen() {
        player.create("winner");
        IntStream.range(0, 24)
                .forEach(attempt -> player.create("loser " + attempt / 2).is(412));
        JsonNode conflicts = player.get("/conflicts").ok().path("items");
        assertThat(conflicts).hasSize(10);
        player.post(
                        "/restore",
                        Map.of(
                                "conflictId",
                                conflicts.path(9).path("conflictId").asString()))
                .ok();
        assertThat(player.text()).isEqualTo("loser 2");
    }

    @Test
    void yesterdaysVersionOutlivesAStormOfAutosaves() {
        player.saves("morning").saves("good");
        service.clock().advance(Duration.ofDays(1));
        LongStream.range(2, 202)
                .forEach(version -> player.replace(version, "broken " + version).is(200));
        assertThat(player.versions()).hasSize(21).startsWith(202L).endsWith(183L, 2L);
        player.post("/restore", Map.of("version", 2)).ok();
        assertThat(player.text()).isEqualTo("good");
    }

    @Test
    void aDaysLastVersionIsKeptForAMonthFromWhenItWasReplaced() {
        Saver rare = player.in("rare").saves("old");
        player.saves("before a long absence");
        service.clock().advance(Duration.ofDays(90));
        rare.saves("new");
        LongStream.range(1, 23)
                .forEach(version -> player.replace(version, "broken " + version).is(200));
        sweepAfter(Duration.ofDays(29));
        assertThat(player.versions()).hasSize(21).contains(1L);
        sweepAfter(Duration.ofDays(1));
        assertThat(player.versions()).hasSize(20).doesNotContain(1L);
        assertThat(rare.versions()).containsExactly(2L, 1L);
    }

    @Test
    void aFullHistoryLosesItsOldestButNoNewestAndNoneThatCanBeGoneBackTo() {
        Saver untouched = player.in("untouched").saves("the oldest of all");
        player.saves("replaced by support").byOperator().saves("two");
        player.saves("three").saves("four");
        pretendEachTakes(120 << 20);
        player.replace(4, "five").is(200);
        assertThat(player.versions()).containsExactly(5L, 4L, 3L, 1L);
        pretendEachTakes(600 << 20);
        player.replace(5, "six").is(200);
        assertThat(player.versions()).containsExactly(6L, 1L);
        assertThat(untouched.versions()).containsExactly(1L);
    }

    @Test
    void aRepeatedRestoreSucceedsEvenIfItPushedItsSourceOut() {
        IntStream.rangeClosed(1, 20).forEach(version -> player.saves("save " + version));
        Saver atTwenty = player.with("If-Match", "\"20\"");
        JsonNode first = atTwenty.post("/restore", Map.of("version", 1)).ok();
        assertThat(player.versions()).doesNotContain(1L);

        assertThat(atTwenty.post("/restore", Map.of("version", 1)).ok()).isEqualTo(first);
        atTwenty.post("/restore", Map.of("version", 2)).isProblem(412, "save_conflict");
    }

    @Test
    void aRepeatedChoiceOfAConflictSucceeds() {
        var loser = Map.of(
                "conflictId",
                player.saves("winner").create("loser").json().path("conflictId").asString());
        Saver atOne = player.with("If-Match", "\"1\"");
        JsonNode first = atOne.post("/restore", loser).ok();

        assertThat(atOne.post("/restore", loser).ok()).isEqualTo(first);
        assertThat(player.versions()).containsExactly(2L, 1L);
    }

    @Test
    void anOperatorListsDownloadsUploadsAndRestores() {
        Saver support = player.saves("one").byOperator();
        assertThat(support.text()).isEqualTo("one");
        support.replace(1, "edited").is(200);
        assertThat(player.text()).isEqualTo("edited");
        support.post("/restore", Map.of("version", 1, "reason", "ticket 12")).ok();
        assertThat(player.text()).isEqualTo("one");
        assertThat(support.versions()).containsExactly(3L, 2L, 1L);
        service.admin().get("/admin/v1/players/" + UUID.randomUUID() + "/saves").isProblem(404, "player_not_found");
        service.admin().get("/admin/v1/players/nobody/saves").isProblem(400, "invalid_parameter");
    }

    private void sweepAfter(Duration time) {
        service.clock().advance(time);
        service.bean(Retention.class).sweep();
    }

    @Test
    void whatWasWrittenIsCountedAgainOnceItPassesTheLimit() {
        player.saves("one").saves("two");
        player.replace(1, "a loser").is(412);
        JdbcClient jdbc = service.bean(JdbcClient.class);
        var written =
                jdbc.sql("select written from save_slot where player_id = ?").param(player.id());
        assertThat(written.query(Long.class).single()).isEqualTo(13);

        jdbc.sql("update save_slot set written = 1e12 where player_id = ?")
                .param(player.id())
                .update();
        player.saves("three");

        assertThat(player.versions()).containsExactly(3L, 2L, 1L);
        assertThat(written.query(Long.class).single()).isEqualTo(18);
    }

    /** Stands for large saves, which would take long to upload. */
    private void pretendEachTakes(long bytes) {
        service.bean(JdbcClient.class)
                .sql("""
                        with grown as (update save set size = :size where player_id = :player returning slot, size)
                        update save_slot set written = (select sum(size) from grown where slot = save_slot.slot)
                        where player_id = :player""")
                .param("size", bytes)
                .param("player", player.id())
                .update();
    }
}
