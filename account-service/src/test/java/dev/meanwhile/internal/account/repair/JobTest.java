package dev.meanwhile.internal.account.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.account.saves.VersionWriter;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

class JobTest {
    private static final String JOBS = "/admin/v1/repair-jobs";

    private final RunningService service = Accounts.service();
    private final Caller admin = service.admin();
    private final Instant began = service.clock().instant();
    private final String slot = UUID.randomUUID().toString();
    private final String upperCase = Programs.install(
            "read -r save; [ $save = bad ] && { echo why >&2; exit 1; }; printf $save | " + Programs.UPPER_CASE);

    @TempDir
    Path folder;

    @AfterEach
    void turnTheSharedClockBack() {
        service.clock().advance(Duration.between(service.clock().instant(), began));
    }

    @Test
    void aDryRunForetellsTheJobAndChangesNothing() {
        Saver broken = player("broken");
        player("FINE");
        Saver hopeless = player("bad");
        String dry = start("repairer", upperCase, "dryRun", true);
        assertThat(counts(awaitState(dry, "done"))).containsExactly(3, 3, 1, 1, 1);
        assertThat(broken.text()).isEqualTo("broken");
        admin.post(dry + "/undo", null).isProblem(409, "nothing_to_undo");

        String job = start("repairer", upperCase);
        assertThat(counts(awaitState(job, "done"))).containsExactly(3, 3, 1, 1, 1);
        assertThat(broken.text()).isEqualTo("BROKEN");
        JsonNode failed = admin.get(job + "/results?outcome=failed").ok().at("/items/0");
        assertThat(failed.path("playerId").asString()).isEqualTo(hopeless.id().toString());
        assertThat(failed.path("stderr").asString()).isEqualTo("why\n");
        assertThat(job)
                .endsWith(admin.get(JOBS + "?limit=1").ok().at("/items/0/id").asString());
        admin.post(job + "/cancel", null).isProblem(409, "job_finished");
    }

    @Test
    void aRetriedJobStartsOnce() {
        Saver player = player("save");
        var request = Map.of("slot", slot, "dryRun", false, "repairer", Programs.install("cat; printf +"));
        Caller retrying = admin.keyed();
        var ids = new HashSet<>(Concurrently.run(
                4,
                number -> retrying.post(JOBS, request).is(202).json().path("id").asString()));
        assertThat(ids).hasSize(1);
        awaitState(JOBS + "/" + ids.iterator().next(), "done");
        assertThat(player.text()).isEqualTo("save+");
    }

    @Test
    void theRealRunOfADryRunChangesOnlyWhatWasForetoldAndStartsOnce() {
        Saver hit = player("good");
        Saver returning = player("good");
        service.clock().advance(Duration.ofSeconds(1));
        Instant bug = service.clock().instant();
        hit.saves("broken");
        service.clock().advance(Duration.ofSeconds(1));
        String dry = start("restoreBefore", bug, "dryRun", true);
        assertThat(counts(awaitState(dry, "done"))).containsExactly(2, 2, 1, 1, 0);
        returning.saves("played since");
        service.clock().advance(Duration.ofSeconds(1));

        Caller retrying = admin.keyed();
        JsonNode id = retrying.post(dry + "/run", Map.of()).is(202).json().path("id");
        assertThat(retrying.post(dry + "/run", Map.of()).ok().path("id")).isEqualTo(id);
        admin.post(dry + "/run", Map.of()).isProblem(409, "already_run");

        String job = JOBS + "/" + id.asString();
        assertThat(counts(awaitState(job, "done"))).containsExactly(2, 2, 1, 1, 0);
        assertThat(List.of(hit.text(), returning.text())).containsExactly("good", "played since");
        assertThat(admin.get(dry).ok().path("realRunId")).isEqualTo(id);
        admin.post(job + "/run", Map.of()).isProblem(409, "not_a_finished_dry_run");
        admin.post(job + "/undo", null).ok();
        awaitState(job, "undone");
        assertThat(hit.text()).isEqualTo("broken");
    }

    @Test
    void emptyTextIsAnUnusedFieldButNeverEveryPlayer() {
        request("repairer", upperCase, "restoreBefore", "", "reason", "").is(202);
        String job = start("repairer", "", "restoreBefore", began);
        admin.get(job + "/results?outcome=").is(200);
        request("repairer", upperCase, "players", "").is(400);
        request("repairer", upperCase, "percent", "").is(400);
    }

    @Test
    void aNullPercentIsOneThatWasLeftOut() {
        String listed = player("listed").id().toString();
        player("other");

        assertThat(taken("percent", null, "players", null)).hasSize(2);
        assertThat(taken("percent", null, "players", List.of(listed))).containsExactly(listed);
    }

    @Test
    void undoPutsBackWhatWasReplacedButNeverOverwritesNewerPlay() {
        Saver idle = player("idle");
        Saver active = player("active");
        String first = start("repairer", upperCase);
        awaitState(first, "done");
        String second = start("repairer", Programs.install("cat; printf +"));
        awaitState(second, "done");
        active.saves("played on");
        service.clock().advance(Duration.ofDays(29));
        for (String job : List.of(second, first)) {
            admin.post(job + "/undo", null).is(202);
            JsonNode undone = awaitState(job, "undone");
            assertThat(List.of(
                            undone.path("reverted").asInt(),
                            undone.path("notReverted").asInt()))
                    .containsExactly(1, 1);
        }
        assertThat(List.of(idle.text(), active.text())).containsExactly("idle", "played on");
        assertThat(admin.get(first + "/results").ok().findValuesAsString("undo"))
                .containsExactlyInAnyOrder("reverted", "newer_play");
        assertThat(admin.post(first + "/undo", null).ok().path("state").asString())
                .isEqualTo("undone");
    }

    @Test
    void undoEndsWithItsWindow() {
        String job = start("repairer", upperCase);
        awaitState(job, "done");
        service.clock().advance(Duration.ofDays(31));
        admin.post(job + "/undo", null).isProblem(409, "undo_expired");
    }

    @Test
    void aJobRepairsTheNewerBytesOfAPlayerWhoSavesMeanwhile() throws IOException {
        var gate = new Programs.Gate(folder);
        Saver player = player("older");
        String job = start("repairer", Programs.install(gate.script() + Programs.UPPER_CASE));
        gate.awaitEntry();
        player.saves("newer");
        gate.open();
        assertThat(counts(awaitState(job, "done"))).containsExactly(1, 1, 1, 0, 0);
        assertThat(player.text()).isEqualTo("NEWER");
    }

    @Test
    void aCancelledJobWritesNothingMore() throws IOException {
        var gate = new Programs.Gate(folder);
        Saver player = player("save");
        String gated = Programs.install(gate.script() + Programs.UPPER_CASE);
        String job = start("repairer", gated);
        gate.awaitEntry();
        admin.post(job + "/cancel", null).ok();
        gate.open();
        // A repairer's jobs take turns, so once a later one is done the step that was under way has ended.
        awaitState(start("repairer", gated, "dryRun", true), "done");
        assertThat(counts(awaitState(job, "cancelled"))).containsExactly(1, 0, 0, 0, 0);
        assertThat(player.text()).isEqualTo("save");
    }

    @Test
    void aJobRestoresTheLastVersionBeforeATime() {
        Saver hit = player("early").saves("good");
        Saver away = player("away");
        Saver playing = player("good");
        service.clock().advance(Duration.ofSeconds(1));
        Instant bug = service.clock().instant();
        hit.saves("broken");
        Saver newcomer = player("broken");
        service.clock().advance(Duration.ofSeconds(2));
        playing.saves("saved after the job began");
        service.clock().advance(Duration.ofSeconds(-1));

        String job = start("restoreBefore", bug);
        awaitState(job, "done");
        assertThat(Stream.of(hit, away, newcomer, playing).map(Saver::text))
                .containsExactly("good", "away", "broken", "saved after the job began");
        assertThat(admin.get(job + "/results?outcome=skipped").ok().findValuesAsString("reason"))
                .containsExactlyInAnyOrder("unchanged", "no_earlier_version", "newer_play");
        admin.post(job + "/undo", null).ok();
        awaitState(job, "undone");
        assertThat(hit.text()).isEqualTo("broken");
    }

    @Test
    void aLargerShareHoldsASmallerOneAndAListAddsToIt() {
        seed(1000);
        Set<String> tenth = taken("percent", 10);
        assertThat(tenth.size()).isBetween(50, 160);
        assertThat(taken("percent", 30)).containsAll(tenth).hasSizeGreaterThan(200);

        UUID listed = player("x").id();
        assertThat(taken("players", List.of(listed))).containsExactly(listed.toString());
        assertThat(taken("players", List.of(listed), "percent", 10))
                .containsAll(tenth)
                .contains(listed.toString());
        String job = start("repairer", upperCase, "players", List.of(listed, listed, UUID.randomUUID()));
        assertThat(awaitState(job, "done").path("listedWithoutSave").asInt()).isEqualTo(1);
    }

    @Test
    void anotherReplicaFinishesTheJobOfOneThatIsStuckAndEachSaveChangesOnce() throws IOException {
        var gate = new Programs.Gate(folder);
        List<Saver> players = List.of(player("a"), player("b"), player("c"));
        String gated = Programs.install(gate.script() + "cat; printf +");
        String job = start("repairer", gated);
        gate.awaitEntry();
        // A second runner has nothing in common with the first but the database.
        var periodicTasks = new PeriodicTasks();
        new JobRunner(
                service.bean(Jobs.class),
                service.bean(RepairPlanner.class),
                service.bean(JobResults.class),
                service.bean(Repairers.class),
                service.bean(VersionWriter.class),
                service.bean(TransactionTemplate.class),
                service.bean(RepairSettings.class),
                periodicTasks,
                service.bean(MeterRegistry.class));
        periodicTasks.start();
        try {
            awaitState(job, "done");
        } finally {
            periodicTasks.stop();
        }
        gate.open();
        awaitState(start("repairer", gated, "dryRun", true), "done");
        assertThat(counts(awaitState(job, "done"))).containsExactly(3, 3, 3, 0, 0);
        assertThat(players).map(Saver::text).containsExactly("a+", "b+", "c+");
    }

    @Test
    void aPlayerWhoIsDeletedDuringAJobDoesNotStopIt() throws IOException {
        var gate = new Programs.Gate(folder);
        Saver leaving = player("save");
        String job = start(
                "repairer", Programs.install(gate.script() + Programs.UPPER_CASE), "players", List.of(leaving.id()));
        gate.awaitEntry();
        service.bean(JdbcClient.class)
                .sql("delete from player where id = ?")
                .param(leaving.id())
                .update();
        gate.open();
        awaitState(job, "done");
        assertThat(admin.get(job + "/results").ok().path("items")).isEmpty();
    }

    @Test
    void aRepairerThatHangsHoldsUpNoOtherRepairersJob() throws IOException {
        var gate = new Programs.Gate(folder);
        Saver player = player("save");
        String slow = start("repairer", Programs.install(gate.script() + "cat; printf +"));
        gate.awaitEntry();

        awaitState(start("repairer", upperCase), "done");

        gate.open();
        assertThat(counts(awaitState(slow, "done"))).containsExactly(1, 1, 1, 0, 0);
        assertThat(player.text()).isEqualTo("SAVE+");
    }

    @Test
    void aJobThatMakesNoSenseIsRefused() {
        request().isProblem(422, "invalid_job");
        request("repairer", upperCase, "restoreBefore", began).isProblem(422, "invalid_job");
        request("restoreBefore", began.plusSeconds(60)).isProblem(422, "invalid_job");
        request("repairer", upperCase, "percent", 101).isProblem(422, "invalid_job");
        assertThat(request("repairer", upperCase, "players", List.of()).isProblem(422, "invalid_job"))
                .contains("nobody");
        request("repairer", "missing").isProblem(404, "repairer_not_found");
        request("repairer", upperCase, "slot", "a b").isProblem(400, "invalid_slot");
        admin.get(JOBS + "/" + UUID.randomUUID()).isProblem(404, "job_not_found");
    }

    private Saver player(String save) {
        return Saver.newPlayer().in(slot).saves(save);
    }

    private void seed(int players) {
        service.bean(JdbcClient.class).sql("""
                with players as (
                    insert into player (id, name, created_at)
                    select gen_random_uuid(), 'Seeded', now() from generate_series(1, ?) returning id
                ), slots as (
                    insert into save_slot select id, ?, 1 from players returning *
                )
                insert into save (player_id, slot, version, size, sha256, cause, saved_at, head)
                select player_id, slot, 1, 1, encode(sha256('x'), 'hex'), 'upload', now(), 'x' from slots
                """).params(players, slot).update();
    }

    private Set<String> taken(Object... who) {
        String job = start(
                Stream.concat(Stream.of("restoreBefore", began), Stream.of(who)).toArray());
        int total = awaitState(job, "done").path("total").asInt();
        var players = new HashSet<String>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page =
                    admin.get(job + "/results?limit=200&cursor=" + cursor).ok();
            players.addAll(page.findValuesAsString("playerId"));
            cursor = page.path("next").stringValue(null);
        }
        assertThat(players).hasSize(total);
        return players;
    }

    private Answer request(Object... namesAndValues) {
        var body = new HashMap<Object, Object>(Map.of("slot", slot, "dryRun", false));
        for (int i = 0; i < namesAndValues.length; i += 2) {
            body.put(namesAndValues[i], namesAndValues[i + 1]);
        }
        return admin.post(JOBS, body);
    }

    private String start(Object... namesAndValues) {
        return JOBS + "/" + request(namesAndValues).is(202).json().path("id").asString();
    }

    private JsonNode awaitState(String job, String state) {
        return await().atMost(Duration.ofSeconds(30))
                .until(
                        () -> admin.get(job).ok(),
                        now -> now.path("state").asString().equals(state));
    }

    private static List<Integer> counts(JsonNode job) {
        return Stream.of("total", "examined", "changed", "skipped", "failed")
                .map(count -> job.path(count).asInt())
                .toList();
    }
}
