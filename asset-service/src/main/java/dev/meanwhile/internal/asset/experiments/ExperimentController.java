package dev.meanwhile.internal.asset.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/admin/v1/experiments")
class ExperimentController {
    record View(
            String key,
            Experiment.State state,
            Experiment.Enroll enroll,
            double percent,
            List<Draft.Group> groups,
            List<Metric> metrics,
            Instant createdAt,
            @Nullable Instant startedAt,
            @Nullable Instant stoppedAt,
            Experiment.@Nullable Winner winner,
            List<String> missingEvents) {
        static View of(Experiment experiment, List<String> missingEvents) {
            List<Draft.Group> groups = experiment.groups().stream()
                    .map(group -> new Draft.Group(
                            group.name(),
                            group.weight(),
                            group.release() == null ? null : group.release().name()))
                    .toList();
            return new View(
                    experiment.key(),
                    experiment.state(),
                    experiment.enroll(),
                    experiment.percent(),
                    groups,
                    experiment.metrics(),
                    experiment.createdAt(),
                    experiment.startedAt(),
                    experiment.stoppedAt(),
                    experiment.winner(),
                    missingEvents);
        }
    }

    record Start(@Nullable Boolean force) implements Audited {}

    record PercentChange(double percent) implements Audited {}

    record Promotion(
            String group, @Nullable String name, @Nullable Boolean force) implements Audited {}

    record Promoted(String release) {}

    record Forcing(String group) implements Audited {}

    private final Experiments experiments;
    private final Drafts drafts;
    private final ExperimentLifecycle lifecycle;
    private final Enrolments enrolments;
    private final ExperimentAnalysis analysis;
    private final MetricValues rows;
    private final Idempotency idempotency;

    ExperimentController(
            Experiments experiments,
            Drafts drafts,
            ExperimentLifecycle lifecycle,
            Enrolments enrolments,
            ExperimentAnalysis analysis,
            MetricValues rows,
            Idempotency idempotency) {
        this.experiments = experiments;
        this.drafts = drafts;
        this.lifecycle = lifecycle;
        this.enrolments = enrolments;
        this.analysis = analysis;
        this.rows = rows;
        this.idempotency = idempotency;
    }

    @PostMapping
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.CREATED)
    View draft(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody Draft draft) {
        idempotency.once(IdempotencyKey.ifSent(operator.name(), header, "draft", draft), () -> drafts.create(draft));
        return one(draft.key());
    }

    @GetMapping
    Page<View> list(@RequestParam @Nullable Long cursor, @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        Page<Experiment> page = Page.of(
                experiments.newestBefore(requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Experiment::id);
        return new Page<>(page.items().stream().map(this::view).toList(), page.next());
    }

    @GetMapping("/{key}")
    View one(@PathVariable String key) {
        return view(experiments.require(key));
    }

    @PutMapping("/{key}")
    @Requires(Role.LIVE_OPS)
    View edit(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String key,
            @RequestBody Draft draft) {
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "edit draft", key, draft),
                () -> drafts.replace(key, draft));
        return one(key);
    }

    @DeleteMapping("/{key}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void discard(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String key) {
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "discard draft", key), () -> drafts.discard(key));
    }

    @PatchMapping("/{key}")
    @Requires(Role.LIVE_OPS)
    View setShare(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String key,
            @RequestBody PercentChange share) {
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "share", key, share),
                () -> lifecycle.setPercent(key, share.percent()));
        return one(key);
    }

    @PostMapping("/{key}/start")
    @Requires(Role.LIVE_OPS)
    View start(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String key,
            @RequestBody(required = false) @Nullable Start start) {
        boolean force = start != null && Boolean.TRUE.equals(start.force());
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "start", key, force), () -> lifecycle.start(key, force));
        return one(key);
    }

    @PostMapping("/{key}/stop")
    @Requires(Role.LIVE_OPS)
    View stop(@PathVariable String key) {
        Experiment stopped = lifecycle.stop(key);
        analysis.freeze(stopped);
        return view(stopped);
    }

    @PostMapping("/{key}/promote")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.CREATED)
    Promoted promote(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String key,
            @RequestBody Promotion promotion) {
        String name = requireNonNullElse(TypedText.cleanOrNull(promotion.name()), key + "-winner");
        boolean force = Boolean.TRUE.equals(promotion.force());
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "promote", key, promotion),
                () -> lifecycle.promote(key, promotion.group(), name, force));
        analysis.freeze(experiments.require(key));
        return new Promoted(name);
    }

    @GetMapping("/{key}/testers")
    Page<Enrolments.Tester> testers(@PathVariable String key) {
        return Page.all(enrolments.testers(experiments.require(key)));
    }

    @PutMapping("/{key}/testers/{playerId}")
    @Requires(Role.LIVE_OPS)
    Enrolments.Tester force(@PathVariable String key, @PathVariable UUID playerId, @RequestBody Forcing forcing) {
        Experiment experiment = experiments.require(key).unlessStopped();
        enrolments.force(experiment, playerId, experiment.groupNumber(forcing.group()));
        return new Enrolments.Tester(playerId, forcing.group());
    }

    @DeleteMapping("/{key}/testers/{playerId}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void takeOut(@PathVariable String key, @PathVariable UUID playerId) {
        enrolments.takeOut(experiments.require(key).unlessStopped(), playerId);
    }

    @GetMapping("/{key}/results")
    ExperimentResults results(@PathVariable String key) {
        return analysis.results(experiments.require(key));
    }

    @GetMapping("/{key}/export")
    void export(@PathVariable String key, HttpServletResponse response) throws IOException {
        Experiment experiment = experiments.require(key);
        response.setContentType("text/csv;charset=UTF-8");
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + experiment.key() + ".csv\"");
        response.setHeader("X-Content-Type-Options", "nosniff");
        var out = new BufferedWriter(new OutputStreamWriter(response.getOutputStream(), UTF_8));
        rows.writeCsv(experiment, out);
        out.flush();
    }

    private View view(Experiment experiment) {
        return View.of(experiment, experiments.missingEvents(experiment));
    }
}
