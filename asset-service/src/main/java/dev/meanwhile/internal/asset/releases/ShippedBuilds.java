package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.FileList;
import dev.meanwhile.internal.platform.web.Page;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The files that builds shipped with. They are kept so that patches can be made from them. */
@RestController
@RequestMapping("/admin/v1/builds")
public class ShippedBuilds {
    /** Raised inside the transaction that stores the build. */
    public record Registered(long buildId) {}

    record Contents(Map<String, String> files) implements Audited {
        @Override
        public Object details() {
            return Map.of("files", files.size());
        }
    }

    record Build(String platform, String build, int fileCount, Instant registeredAt) {}

    private final ShippedBuildRepository builds;
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final FileListValidator validator;
    private final ApplicationEventPublisher events;

    ShippedBuilds(
            ShippedBuildRepository builds,
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            FileListValidator validator,
            ApplicationEventPublisher events) {
        this.builds = builds;
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.validator = validator;
        this.events = events;
    }

    @GetMapping
    Page<Build> list() {
        return Page.all(builds.findByOrderByIdDesc().stream()
                .map(build -> new Build(build.platform, build.build, build.fileCount, build.registeredAt))
                .toList());
    }

    @PutMapping("/{platform}/{build}")
    @Requires(Role.LIVE_OPS)
    Build register(
            @PathVariable String platform, @PathVariable String build, @RequestBody @FileList Contents contents) {
        var device = new Device(platform, build);
        List<AssetFile> files = validator.files(contents.files());
        var registered = new Build(device.platform(), device.build(), files.size(), clock.instant());
        transactions.executeWithoutResult(status -> store(registered, files));
        return registered;
    }

    @DeleteMapping("/{platform}/{build}")
    @Requires(Role.LIVE_OPS)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Transactional
    void forget(@PathVariable String platform, @PathVariable String build) {
        var device = new Device(platform, build);
        if (builds.deleteByPlatformAndBuild(device.platform(), device.build()) == 0) {
            throw Problem.notFound(
                    "build_not_found", "No build " + device.build() + " is registered for " + device.platform() + ".");
        }
    }

    /** The build that was registered last on each platform, of those in the target. */
    List<ShippedBuild> latest(Target target) {
        var latest = new TreeMap<String, ShippedBuild>();
        builds.findByOrderByIdDesc().stream()
                .filter(build -> target.has(new Device(build.platform, build.build)))
                .forEach(build -> latest.putIfAbsent(build.platform, build));
        return List.copyOf(latest.values());
    }

    /** Those of these paths that the build has. */
    Map<String, AssetFile> files(ShippedBuild build, Collection<String> paths) {
        return jdbc.sql("""
                        select path, sha256, size from build_file join blob using (sha256)
                        where build_id = ? and path = any(?::text[])""").params(build.id, paths.toArray(String[]::new)).query(AssetFile.class).list().stream()
                .collect(Collectors.toMap(AssetFile::path, file -> file));
    }

    private void store(Build build, List<AssetFile> files) {
        long id = jdbc.sql("""
                        insert into build (platform, build, file_count, registered_at) values (?, ?, ?, ?)
                        on conflict (platform, build) do update
                        set file_count = excluded.file_count, registered_at = excluded.registered_at
                        returning id""")
                .params(build.platform(), build.build(), build.fileCount(), Timestamp.from(build.registeredAt()))
                .query(Long.class)
                .single();
        jdbc.sql("delete from build_file where build_id = ?").param(id).update();
        jdbc.sql("insert into build_file select ?, * from unnest(?::text[], ?::text[])")
                .params(
                        id,
                        files.stream().map(AssetFile::path).toArray(String[]::new),
                        files.stream().map(AssetFile::sha256).toArray(String[]::new))
                .update();
        events.publishEvent(new Registered(id));
    }
}
