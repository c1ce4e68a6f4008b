package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.audit.ReasonBody;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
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
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/repair-jobs")
class JobController {
    private final Jobs jobs;
    private final JobResults results;
    private final Repairers repairers;
    private final Idempotency idempotency;
    private final Clock clock;

    JobController(Jobs jobs, JobResults results, Repairers repairers, Idempotency idempotency, Clock clock) {
        this.jobs = jobs;
        this.results = results;
        this.repairers = repairers;
        this.idempotency = idempotency;
        this.clock = clock;
    }

    @PostMapping
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Job start(
            @RequestBody JobRequest request,
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        request.check(clock.instant());
        var key = IdempotencyKey.ifSent(operator.name(), header, "start job", request);
        return jobs.require(idempotency.once(key, UUID.class, () -> {
            if (request.repairer() != null) {
                repairers.require(request.repairer());
            }
            return jobs.create(request, operator).id();
        }));
    }

    @PostMapping("/{id}/run")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Job runForReal(
            @PathVariable UUID id,
            @RequestBody ReasonBody why,
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "run job", id);
        return jobs.require(idempotency.once(key, UUID.class, () -> {
            String repairer = jobs.require(id).repairer();
            if (repairer != null) {
                repairers.require(repairer);
            }
            return jobs.runForReal(id, operator, why.reason());
        }));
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
    Page<JobResults.Result> results(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable String outcome,
            @RequestParam(required = false) @Nullable UUID cursor,
            @RequestParam(required = false) @Nullable Integer limit) {
        String only = TypedText.cleanOrNull(outcome);
        if (only != null
                && Stream.of(RepairPlan.Outcome.values())
                        .map(RepairPlan.Outcome::label)
                        .noneMatch(only::equals)) {
            throw Problem.malformed("invalid_parameter", "The outcome must be changed, skipped or failed.");
        }
        int size = Page.limit(limit);
        UUID after = requireNonNullElse(cursor, new UUID(0, 0));
        return Page.of(results.list(jobs.require(id).id(), only, after, size + 1), size, JobResults.Result::playerId);
    }

    @PostMapping("/{id}/cancel")
    @Requires(Role.LIVE_OPS)
    Job cancel(
            @PathVariable UUID id, Operator operator, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        idempotency.once(IdempotencyKey.ifSent(operator.name(), header, "cancel job", id), () -> jobs.cancel(id));
        return jobs.require(id);
    }

    @PostMapping("/{id}/undo")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.ACCEPTED)
    Job undo(@PathVariable UUID id, Operator operator, @RequestHeader(IdempotencyKey.HEADER) @Nullable String header) {
        idempotency.once(IdempotencyKey.ifSent(operator.name(), header, "undo job", id), () -> jobs.undo(id));
        return jobs.require(id);
    }
}
