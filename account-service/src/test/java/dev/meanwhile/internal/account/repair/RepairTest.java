package dev.meanwhile.internal.account.repair;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.games.racing.RacingSave;
import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class RepairTest {
    private final RunningService service = Accounts.service();
    private final Saver player = Saver.newPlayer();

    @Test
    void aRepairIsANewVersionThatTheOldBrokenCopyCannotReplace() {
        byte[] full = new RacingSave(9, Collections.nCopies(100, new RacingSave.Result(3, 61_000))).bytes();
        player.saves(full);
        assertThat(repair(player, "racing-results").is(200).text()).isEqualTo("{\"changed\":true,\"version\":2}");
        assertThat(repair(player, "racing-results").is(200).text()).isEqualTo("{\"changed\":false,\"version\":2}");
        assertThat(RacingSave.read(player.get("").bytes()).results()).hasSize(1);
        assertThat(player.replace(1, full).is(412).json().path("cause").asString())
                .isEqualTo("repair");
        player.create(full).isProblem(412, "save_conflict");
    }

    @Test
    void aRetriedRepairIsAppliedOnce() {
        String appending = Programs.install("cat; printf +");
        player.saves("save");
        for (Saver saver : List.of(player, player.byOperator())) {
            Saver retrying = saver.with("Idempotency-Key", "one press");
            assertThat(Concurrently.run(
                            3, number -> repair(retrying, appending).is(200).text()))
                    .containsOnly(repair(retrying, appending).text());
        }
        assertThat(player.text()).isEqualTo("save++");
    }

    @Test
    void aRepairStartsAgainIfThePlayerSavedMeanwhile(@TempDir Path folder) throws IOException {
        var gate = new Programs.Gate(folder);
        String repairer = Programs.install(gate.script() + Programs.UPPER_CASE);
        player.saves("older");
        var repairing = CompletableFuture.supplyAsync(() -> repair(player, repairer), Concurrently.OWN_THREAD);
        gate.awaitEntry();
        player.saves("newer");
        gate.open();
        assertThat(repairing.join().ok().path("version").asInt()).isEqualTo(3);
        assertThat(player.text()).isEqualTo("NEWER");
    }

    @Test
    void aFailureChangesNothingAndOnlyOperatorsSeeItsStandardError() {
        String repairer = Programs.install("echo half; echo 'bad table' >&2; exit 2");
        Answer refused = repair(player.saves("save"), repairer);
        assertThat(refused.isProblem(422, "repair_failed")).contains("status 2");
        assertThat(refused.text()).doesNotContain("bad table");
        assertThat(service.admin().get("/admin/v1/repairers").ok().path("items"))
                .filteredOn(listed -> listed.path("name").asString().equals(repairer))
                .extracting(listed -> listed.at("/lastFailure/stderr").asString())
                .containsExactly("bad table\n");
        assertThat(repair(player.byOperator(), repairer)
                        .is(422)
                        .json()
                        .path("stderr")
                        .asString())
                .isEqualTo("bad table\n");
        assertThat(player.versions()).containsExactly(1L);
    }

    @Test
    void playersRunOnlyWhatIsMeantForThem() throws IOException {
        player.saves("save");
        Programs.install(Accounts.repairFolder().resolve("operators"), "give-gems", "echo gems");
        Files.writeString(Accounts.repairFolder().resolve("notes.txt"), "not a program");
        repair(player, "give-gems").isProblem(403, "operators_only");
        for (String name : List.of(
                "operators/give-gems", "operators", "../repairers/operators/give-gems", "notes.txt", "", "\0")) {
            repair(player, name).isProblem(404, "repairer_not_found");
        }
        repair(player.in("empty"), "racing-results").isProblem(404, "save_not_found");
        repair(player.byOperator(), "give-gems").ok();
        assertThat(player.text()).isEqualTo("gems\n");
    }

    @Test
    void whatARepairReplacedOutlivesNewerVersionsAndSoRepairsAreLimited() {
        byte[] full = new RacingSave(9, Collections.nCopies(100, new RacingSave.Result(3, 61_000))).bytes();
        for (int repairs = 0; repairs < 100; repairs++) {
            repair(player.saves(full), "racing-results").ok();
        }
        repair(player.saves(full), "racing-results").isProblem(429, "rate_limited");
        assertThat(player.versions()).contains(1L, 3L, 5L).doesNotContain(2L, 4L);
    }

    @Test
    void anExportHoldsEverySaveAndErasureLeavesNone() {
        player.saves("one").saves("two").create("lost");
        player.in("large").saves(Saver.noise(5 << 20, 1));
        repair(player, Programs.install("exit 1")).is(422);
        JsonNode saves = service.neighbour()
                .get("/internal/players/" + player.id() + "/export")
                .ok()
                .path("saves");
        assertThat(saves)
                .extracting(save -> save.path("base64").asString(""))
                .containsExactlyInAnyOrder("b25l", "dHdv", "bG9zdA==", "");
        for (JsonNode save : saves) {
            byte[] bytes = player.caller()
                    .get()
                    .get(save.path("url").asString())
                    .is(200)
                    .bytes();
            assertThat(Sha256.of(bytes)).isEqualTo(save.at("/about/sha256").asString());
        }

        service.neighbour()
                .post("/internal/players/erase", new Erasure(Service.ACCOUNT, player.id()))
                .is(204);
        for (String table : List.of("save_slot", "save", "repair_failure")) {
            assertThat(service.bean(JdbcClient.class)
                            .sql("select 1 from " + table + " where player_id = ?")
                            .param(player.id())
                            .query()
                            .listOfRows())
                    .isEmpty();
        }
    }

    private static Answer repair(Saver saver, String repairer) {
        return saver.post("/repair", Map.of("repairer", repairer));
    }
}
