package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Clock;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/repair-jobs")
class JobController {
    private final Jobs jobs;
    private final Results results;
    private final Repairers repairers;
    private final Clock clock;

    JobController(Jobs jobs, Results results, Repairers repairers, Clock clock) {
        this.jobs = jobs;
        this.results = results;
        this.repairers = repairers;
        this.clock = clock;
    }

    @PostMapping
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Job start(@RequestBody JobRequest request, Operator operator) {
        request.check(clock.instant());
        if (request.repairer() != null) {
            repairers.require(request.repairer());
        }
        return jobs.create(request, operator);
    }

    @GetMapping
    Page<Job> list(
            @RequestParam(required = false) @Nullable Long cursor,
            @RequestParam(required = false) @Nullable Integer limit) {
        int size = Page.limit(limit);
        return Page.of(jobs.newestFirst(requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Job::number);
    }

    @GetMapping("/{id}")
    Job show(@PathVariable UUID id) {
        return jobs.require(id);
    }

    @GetMapping("/{id}/results")
    Page<Results.Result> results(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String outcome,
            @RequestParam(required = false) @Nullable UUID cursor,
            @RequestParam(required = false) @Nullable Integer limit) {
        if (outcome != null
                && Stream.of(Plan.Outcome.values()).map(Plan.Outcome::label).noneMatch(outcome::equals)) {
            throw Problem.malformed("invalid_parameter", "The outcome must be changed, skipped or failed.");
        }
        int size = Page.limit(limit);
        UUID after = requireNonNullElse(cursor, new UUID(0, 0));
        return Page.of(results.list(jobs.require(id).id(), outcome, after, size + 1), size, Results.Result::playerId);
    }

    @PostMapping("/{id}/cancel")
    @Requires(Role.LIVE_OPS)
    Job cancel(@PathVariable UUID id) {
        return jobs.cancel(id);
    }

    @PostMapping("/{id}/undo")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Job undo(@PathVariable UUID id) {
        return jobs.undo(id);
    }
}
