package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Makes releases and deletes them. */
@Component
public class Publisher {
    /** Raised inside the transaction that stores the release. */
    public record Published(long releaseId) {}

    /** Raised with the timeline locked. A listener objects by throwing. */
    public record Deleting(Release release) {}

    /** A release that is fit to be stored. */
    record Checked(String name, Collection<AssetFile> files, Set<String> serverPaths, Target target) {}

    /** Long enough for any sync that began before the deletion. */
    private static final Duration FILES_OUTLAST_DELETION = Duration.ofHours(1);

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Releases releases;
    private final Rollouts rollouts;
    private final Layers layers;
    private final FileListValidator validator;
    private final ApplicationEventPublisher events;

    Publisher(
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Releases releases,
            Rollouts rollouts,
            Layers layers,
            FileListValidator validator,
            ApplicationEventPublisher events,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.timeline = timeline;
        this.releases = releases;
        this.rollouts = rollouts;
        this.layers = layers;
        this.validator = validator;
        this.events = events;
        periodicTasks.every(Duration.ofMinutes(10), "drop the files of deleted releases", this::dropDeletedFiles);
    }

    /** The slow part of a publication, which needs no transaction. */
    Checked check(String name, Map<String, @Nullable String> listed, Target target) {
        checkName(name);
        List<AssetFile> files = validator.files(listed);
        return new Checked(name, files, validator.serverPaths(files, target), target);
    }

    /** The same files and target as a new top layer. */
    public Release copy(Release original, String name) {
        checkName(name);
        if (original.deleted()) {
            throw Problem.conflict("release_deleted", "The release " + original.name() + " has been deleted.");
        }
        Collection<AssetFile> files = layers.filesOf(original).values();
        return publish(new Checked(name, files, validator.serverPaths(files, original.target()), original.target()));
    }

    void delete(String name) {
        timeline.revise(() -> {
            Release release = releases.require(name);
            Instant now = clock.instant();
            if (release.rolloutForDevices(now).percent() > 0
                    || release.scheduled(now).stream().anyMatch(rollout -> rollout.percent() > 0)) {
                throw Problem.conflict(
                        "release_live", "A share of players has " + name + ", or is scheduled to. Roll it back first.");
            }
            events.publishEvent(new Deleting(release));
            rollouts.set(name, new Rollouts.Change(0, null, null, null, null));
            return jdbc.sql("update release set deleted_at = ? where id = ?")
                    .params(Timestamp.from(now), release.id())
                    .update();
        });
    }

    /** What the server reads stays, since a city that slept through the release has yet to be played by it. */
    public void dropDeletedFiles() {
        jdbc.sql("""
                        delete from release_file
                        where not server_read and release_id in (select id from release where deleted_at < ?)""")
                .param(Timestamp.from(clock.instant().minus(FILES_OUTLAST_DELETION)))
                .update();
    }

    Release publish(Checked release) {
        String name = release.name();
        Collection<AssetFile> files = release.files();
        Target.Terms terms = release.target().terms();
        String fingerprint = Sha256.of(Json.STRICT.writeValueAsBytes(files));
        return timeline.revise(() -> {
            long id = jdbc.sql("""
                            insert into release (name, fingerprint, platforms, min_build, max_build, file_count, size, created_at)
                            values (?, ?, ?::text[], ?, ?, ?, ?, ?) on conflict do nothing returning id""")
                    .params(name, fingerprint)
                    .param(terms.platforms() == null ? null : terms.platforms().toArray(String[]::new))
                    .param(terms.minBuild())
                    .param(terms.maxBuild())
                    .params(
                            files.size(),
                            files.stream().mapToLong(AssetFile::size).sum(),
                            Timestamp.from(clock.instant()))
                    .query(Long.class)
                    .optional()
                    .orElseThrow(() -> Problem.conflict(
                            "release_exists", "There is a release " + name + " already, and a release never changes."));
            jdbc.sql("""
                            insert into release_file
                            select ?, path, sha256, size, path = any(?::text[])
                            from unnest(?::text[], ?::text[], ?::bigint[]) as listed (path, sha256, size)""")
                    .params(
                            id,
                            release.serverPaths().toArray(String[]::new),
                            files.stream().map(AssetFile::path).toArray(String[]::new),
                            files.stream().map(AssetFile::sha256).toArray(String[]::new),
                            files.stream().mapToLong(AssetFile::size).toArray())
                    .update();
            events.publishEvent(new Published(id));
            return releases.require(name);
        });
    }

    private static void checkName(String name) {
        if (!Names.isValid(name)) {
            throw Problem.invalid(
                    "invalid_name",
                    Quoted.of(name)
                            + " cannot name a release: use up to 64 letters, digits, dots, dashes and underscores.");
        }
    }
}
