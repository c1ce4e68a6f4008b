package dev.meanwhile.internal.launcher.saves;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.ReasonOption;
import dev.meanwhile.internal.platform.text.TypedText;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "repair",
        description = "Repairs or restores the saves of many players, as a job that can be undone.",
        footer = {
            "%nExamples:",
            "  meanwhile repair start --slot career --repairer racing-results --dry-run",
            "  meanwhile repair run JOB",
            "  meanwhile repair start --slot career --repairer racing-results --players tickets.csv",
            "  meanwhile repair start --slot career --restore-before 2026-03-01T14:00Z",
            "  meanwhile repair undo JOB"
        })
public final class RepairCommand {
    private static final String JOBS = "/admin/v1/repair-jobs";
    private static final Duration POLL = Duration.ofSeconds(1);

    static final class OneJob {
        @Parameters(index = "0", paramLabel = "JOB", description = "A job's id.")
        private String id = "";

        String path() {
            return JOBS + "/" + AdminClient.escape(TypedText.clean(id));
        }
    }

    static final class Waiting {
        @Option(
                names = "--no-wait",
                description = "Return at once. Otherwise the exit code is 1 if a save failed or the job was cancelled.")
        private boolean skipped;
    }

    @Command(description = "Lists the installed repairers, each with its last failure outside a job.")
    void repairers(@Mixin ConnectionOptions remote) {
        JsonNode page = remote.admin().get("/admin/v1/repairers");
        remote.print(
                page,
                ListPrinter.table(
                        page.path("items"),
                        "No repairers are installed.",
                        "name",
                        "kind",
                        "operatorsOnly",
                        "lastFailure/stderr"));
    }

    @Command(description = "Starts a job, and follows it to its end.")
    int start(
            @Mixin ConnectionOptions remote,
            @Mixin JobOptions options,
            @Mixin ReasonOption reason,
            @Mixin Waiting waiting)
            throws IOException, InterruptedException {
        Map<String, @Nullable Object> request = options.request();
        request.put("reason", reason.text());
        JsonNode job = remote.admin().send("POST", JOBS, request);
        if (job.path("listedWithoutSave").asInt() > 0) {
            remote.err()
                    .printf(
                            "%s of the %s listed players are unknown or have no save in that slot.%n",
                            job.path("listedWithoutSave"), job.path("listed"));
        }
        return follow(remote, job, waiting);
    }

    @Command(description = "Carries out a dry run: changes the saves that it would change, and no others.")
    int run(@Mixin ConnectionOptions remote, @Mixin OneJob job, @Mixin ReasonOption reason, @Mixin Waiting waiting)
            throws InterruptedException {
        return follow(
                remote,
                remote.admin().send("POST", job.path() + "/run", Collections.singletonMap("reason", reason.text())),
                waiting);
    }

    @Command(description = "Lists the newest jobs.")
    void jobs(@Mixin ConnectionOptions remote) {
        JsonNode page = remote.admin().get(JOBS);
        remote.print(
                page,
                ListPrinter.table(
                        page.path("items"),
                        "There are no jobs.",
                        "id",
                        "createdAt",
                        "state",
                        "slot",
                        "repairer",
                        "dryRun",
                        "examined",
                        "changed",
                        "failed"));
    }

    @Command(description = "Shows a job's progress.")
    void status(@Mixin ConnectionOptions remote, @Mixin OneJob job) {
        describe(remote, remote.admin().get(job.path()));
    }

    @Command(description = "Shows what a job did with each save. With --json, one object a line.")
    void results(
            @Mixin ConnectionOptions remote,
            @Mixin OneJob job,
            @Option(names = "--outcome", paramLabel = "OUTCOME", description = "Only changed, skipped or failed.")
                    @Nullable
                    String outcome) {
        String only = outcome == null ? "" : "?outcome=" + AdminClient.escape(outcome.toLowerCase(Locale.ROOT));
        remote.admin().forEach(job.path() + "/results" + only, result -> {
            String line = Stream.of("playerId", "outcome", "reason", "undo", "stderr")
                    .map(field -> ListPrinter.text(result, field)
                            .replaceAll("\\p{Cc}+", " ")
                            .strip())
                    .filter(text -> !text.isEmpty())
                    .collect(Collectors.joining("  "));
            remote.print(result, line);
        });
    }

    @Command(description = "Stops a job, and keeps what it has done.")
    void cancel(@Mixin ConnectionOptions remote, @Mixin OneJob job, @Mixin ReasonOption reason) {
        describe(remote, remote.admin().send("POST", job.path() + "/cancel" + reason.query(), null));
    }

    @Command(description = "Puts back what a job replaced, for every player who has not played on.")
    int undo(@Mixin ConnectionOptions remote, @Mixin OneJob job, @Mixin ReasonOption reason, @Mixin Waiting waiting)
            throws InterruptedException {
        return follow(remote, remote.admin().send("POST", job.path() + "/undo" + reason.query(), null), waiting);
    }

    private static int follow(ConnectionOptions remote, JsonNode started, Waiting waiting) throws InterruptedException {
        if (waiting.skipped) {
            describe(remote, started);
            return 0;
        }
        AdminClient admin = remote.admin();
        String id = started.path("id").asString();
        remote.err().println("Job " + id + " goes on even if this command is interrupted.");
        JsonNode job = started;
        long shown = 0;
        while (job.path("state").asString().equals("running")) {
            long percent = percentDone(job);
            if (percent > shown) {
                shown = percent;
                remote.err().println(percent + "%: " + counts(job));
            }
            Thread.sleep(POLL.toMillis());
            job = admin.get(JOBS + "/" + id);
        }
        describe(remote, job);
        boolean failures =
                job.path("failed").asLong() > 0 && !job.path("undoing").asBoolean();
        if (failures) {
            remote.err().println("To see why: meanwhile repair results " + id + " --outcome failed");
        }
        return failures || job.path("state").asString().equals("cancelled") ? Failure.REFUSED : 0;
    }

    private static long percentDone(JsonNode job) {
        boolean undoing = job.path("undoing").asBoolean();
        long done = undoing
                ? job.path("reverted").asLong() + job.path("notReverted").asLong()
                : job.path("examined").asLong();
        return Math.min(
                100,
                100 * done / Math.max(1, job.path(undoing ? "changed" : "total").asLong()));
    }

    private static void describe(ConnectionOptions remote, JsonNode job) {
        remote.print(
                job,
                "Job %s is %s: %s."
                        .formatted(job.path("id").asString(), job.path("state").asString(), counts(job)));
    }

    private static String counts(JsonNode job) {
        if (job.path("undoing").asBoolean()) {
            return "%s of %s changes reverted, %s not reverted"
                    .formatted(job.path("reverted"), job.path("changed"), job.path("notReverted"));
        }
        return "%s of %s examined, %s %s, %s skipped, %s failed"
                .formatted(
                        job.path("examined"),
                        job.path("total"),
                        job.path("changed"),
                        job.path("dryRun").asBoolean() ? "would change" : "changed",
                        job.path("skipped"),
                        job.path("failed"));
    }
}
