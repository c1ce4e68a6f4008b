package dev.meanwhile.internal.asset.experiments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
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
            @Nullable Instant stoppedAt) {
        static View of(Experiment experiment) {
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
                    experiment.stoppedAt());
        }
    }

    record Start(@Nullable Boolean force) implements Audited {}

    record Share(double percent) implements Audited {}

    record Promotion(
            String group, @Nullable String name, @Nullable Boolean force) implements Audited {}

    record Promoted(String release) {}

    record Forcing(String group) implements Audited {}

    private final Experiments experiments;
    private final Lifecycle lifecycle;
    private final Enrolments enrolments;
    private final Analysis analysis;
    private final PlayerRows rows;

    ExperimentController(
            Experiments experiments, Lifecycle lifecycle, Enrolments enrolments, Analysis analysis, PlayerRows rows) {
        this.experiments = experiments;
        this.lifecycle = lifecycle;
        this.enrolments = enrolments;
        this.analysis = analysis;
        this.rows = rows;
    }

    @PostMapping
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.CREATED)
    View draft(@RequestBody Draft draft) {
        return View.of(lifecycle.draft(draft));
    }

    @GetMapping
    Page<View> list(@RequestParam @Nullable Long cursor, @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        Page<Experiment> page = Page.of(
                experiments.newestBefore(requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Experiment::id);
        return new Page<>(page.items().stream().map(View::of).toList(), page.next());
    }

    @GetMapping("/{key}")
    View one(@PathVariable String key) {
        return View.of(experiments.require(key));
    }

    @DeleteMapping("/{key}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void discard(@PathVariable String key) {
        lifecycle.discard(key);
    }

    @PatchMapping("/{key}")
    @Requires(Role.LIVE_OPS)
    View setShare(@PathVariable String key, @RequestBody Share share) {
        return View.of(lifecycle.setPercent(key, share.percent()));
    }

    @PostMapping("/{key}/start")
    @Requires(Role.LIVE_OPS)
    View start(@PathVariable String key, @RequestBody(required = false) @Nullable Start start) {
        return View.of(lifecycle.start(key, start != null && Boolean.TRUE.equals(start.force())));
    }

    @PostMapping("/{key}/stop")
    @Requires(Role.LIVE_OPS)
    View stop(@PathVariable String key) {
        Experiment stopped = lifecycle.stop(key);
        analysis.freeze(stopped);
        return View.of(stopped);
    }

    @PostMapping("/{key}/promote")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.CREATED)
    Promoted promote(@PathVariable String key, @RequestBody Promotion promotion) {
        String name = requireNonNullElse(promotion.name(), key + "-winner");
        Release release = lifecycle.promote(key, promotion.group(), name, Boolean.TRUE.equals(promotion.force()));
        analysis.freeze(experiments.require(key));
        return new Promoted(release.name());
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
    Results results(@PathVariable String key) {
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
}
