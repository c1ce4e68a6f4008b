package dev.meanwhile.internal.asset.releases;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.internal.asset.releases.ReleaseViews.View;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.FileList;
import dev.meanwhile.internal.platform.web.Page;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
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
@RequestMapping("/admin/v1/releases")
class ReleaseController {
    record NewRelease(
            String name,
            Map<String, @Nullable String> files,
            Target.@Nullable Terms target,
            @Nullable String reason) implements Audited {
        @Override
        public Object details() {
            return Map.of(
                    "name", name, "files", files.size(), "target", requireNonNullElse(target, Target.ALL.terms()));
        }
    }

    enum Change {
        ADDED,
        REMOVED,
        CHANGED
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Difference(
            String path,
            Change change,
            @Nullable AssetFile from,
            @Nullable AssetFile to) {
        static Difference of(String path, @Nullable AssetFile from, @Nullable AssetFile to) {
            Change ifItWasThere = to == null ? Change.REMOVED : Change.CHANGED;
            return new Difference(path, from == null ? Change.ADDED : ifItWasThere, from, to);
        }
    }

    private final Releases releases;
    private final Publisher publisher;
    private final Rollouts rollouts;
    private final Layers layers;
    private final ReleaseViews views;
    private final Idempotency idempotency;

    ReleaseController(
            Releases releases,
            Publisher publisher,
            Rollouts rollouts,
            Layers layers,
            ReleaseViews views,
            Idempotency idempotency) {
        this.releases = releases;
        this.publisher = publisher;
        this.rollouts = rollouts;
        this.layers = layers;
        this.views = views;
        this.idempotency = idempotency;
    }

    @PostMapping
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.CREATED)
    View publish(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody @FileList NewRelease release) {
        Target target = release.target() == null ? Target.ALL : new Target(release.target());
        Publisher.Checked checked = publisher.check(TypedText.clean(release.name()), release.files(), target);
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "publish", release), () -> publisher.publish(checked));
        return one(checked.name());
    }

    @GetMapping
    Page<View> list(@RequestParam @Nullable Long cursor, @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        Page<Release> page =
                Page.of(releases.newestBefore(requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Release::id);
        return new Page<>(page.items().stream().map(views::brief).toList(), page.next());
    }

    @GetMapping("/{name}")
    View one(@PathVariable String name) {
        return views.full(releases.require(name), List.of());
    }

    @DeleteMapping("/{name}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void delete(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String name) {
        idempotency.once(
                IdempotencyKey.ifSent(operator.name(), header, "delete release", name), () -> publisher.delete(name));
    }

    @PutMapping("/{name}/rollout")
    @Requires(Role.LIVE_OPS)
    View rollOut(
            Operator operator,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @PathVariable String name,
            @RequestBody Rollouts.Change change) {
        var key = IdempotencyKey.ifSent(operator.name(), header, "rollout", name, change);
        Rollouts.Applied applied = idempotency.once(key, Rollouts.Applied.class, () -> rollouts.set(name, change));
        return views.full(releases.require(name), applied.warnings());
    }

    @GetMapping("/{name}/files")
    Page<AssetFile> files(
            @PathVariable String name,
            @RequestParam(defaultValue = "") String cursor,
            @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        var rest = layers.filesOf(releases.require(name)).tailMap(cursor, false);
        return Page.of(rest.values().stream().limit(size + 1L).toList(), size, AssetFile::path);
    }

    @GetMapping("/{name}/compare/{other}")
    Page<Difference> compare(
            @PathVariable String name,
            @PathVariable String other,
            @RequestParam(defaultValue = "") String cursor,
            @RequestParam @Nullable Integer limit) {
        int size = Page.limit(limit);
        var from = layers.filesOf(releases.require(name)).tailMap(cursor, false);
        var to = layers.filesOf(releases.require(other)).tailMap(cursor, false);
        var paths = new TreeSet<>(from.keySet());
        paths.addAll(to.keySet());
        List<Difference> differences = paths.stream()
                .filter(path -> !Objects.equals(from.get(path), to.get(path)))
                .limit(size + 1L)
                .map(path -> Difference.of(path, from.get(path), to.get(path)))
                .toList();
        return Page.of(differences, size, Difference::path);
    }
}
