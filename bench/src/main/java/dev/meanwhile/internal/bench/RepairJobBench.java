package dev.meanwhile.internal.bench;

import dev.meanwhile.games.racing.RacingSave;
import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.RunningService;
import java.util.Collections;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** A repair job must not need more memory for more saves. Measures the live heap while jobs of two sizes run. */
public final class RepairJobBench {
    private static final String JOBS = "/admin/v1/repair-jobs";

    private record Run(double peakMegabytes, double savesPerSecond) {}

    private RepairJobBench() {}

    public static void main(String[] args) throws InterruptedException {
        var report = new Report();
        try (RunningService service = RunningService.start(Service.ACCOUNT, AccountService.class)) {
            Run small = repair(service, 10_000);
            Run large = repair(service, 100_000);
            report.figure("Peak live heap in a job over 10,000 saves, MB", small.peakMegabytes());
            report.figure("Peak live heap in a job over 100,000 saves, MB", large.peakMegabytes());
            report.figure("Saves repaired a second, of 10,000", small.savesPerSecond());
            report.figure("Saves repaired a second, of 100,000", large.savesPerSecond());
            report.atMost(
                    "Peak live heap, 100,000 saves against 10,000",
                    large.peakMegabytes() / small.peakMegabytes(),
                    1.05);
        }
        report.exit();
    }

    private static Run repair(RunningService service, int saves) throws InterruptedException {
        String slot = "slot-" + saves;
        seed(service.bean(JdbcClient.class), slot, saves);
        long start = System.nanoTime();
        JsonNode job = service.admin()
                .post(JOBS, Map.of("repairer", "racing-results", "slot", slot, "dryRun", false))
                .ok();
        long peak = 0;
        while (job.path("state").asString().equals("running")) {
            Thread.sleep(2000);
            job = service.admin().get(JOBS + "/" + job.path("id").asString()).ok();
            peak = Math.max(peak, Report.liveHeapBytes());
        }
        if (job.path("changed").asInt() != saves) {
            throw new IllegalStateException("The job did not repair every save: " + job);
        }
        return new Run(peak / 1e6, saves * 1e9 / (System.nanoTime() - start));
    }

    private static void seed(JdbcClient jdbc, String slot, int saves) {
        byte[] full =
                new RacingSave(0, Collections.nCopies(RacingSave.TABLE_ROWS, new RacingSave.Result(1, 60_000))).bytes();
        jdbc.sql("""
                with players as (
                    insert into player (id, name, created_at)
                    select gen_random_uuid(), 'Racer', now() from generate_series(1, ?) returning id
                ), slots as (
                    insert into save_slot select id, ?, 1 from players returning *
                )
                insert into save (player_id, slot, version, size, sha256, cause, saved_at, head)
                select player_id, slot, 1, ?, ?, 'upload', now(), ? from slots
                """).params(saves, slot, full.length, Sha256.of(full), full).update();
        jdbc.sql("analyze").update();
    }
}
