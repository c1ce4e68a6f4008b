package dev.meanwhile.internal.asset.patches;

import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.asset.releases.ShippedBuilds;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Decides which patches are wanted, and finds those that have been made. */
@Component
public class Patches {
    /** From the hash of the file that a device has to the hash of the one that it should have. */
    public record Step(String base, String target) {}

    public record Patch(String base, String sha256, long size) {}

    /** How many earlier versions of a path, and how many builds, get a patch before any device has asked. */
    private static final int FORESEEN = 4;

    private final JdbcClient jdbc;
    private final PatchSettings settings;

    Patches(JdbcClient jdbc, PatchSettings settings) {
        this.jdbc = jdbc;
        this.settings = settings;
    }

    /** Those that are ready and worth it. Those that nobody has thought of are queued for the next device. */
    public Map<Step, Patch> find(Set<Step> steps) {
        var found = new HashMap<Step, Patch>();
        var unknown = new HashSet<>(steps);
        if (!steps.isEmpty()) {
            jdbc.sql("""
                            select base, target, sha256, size
                            from unnest(?::text[], ?::text[]) as step (base, target) join patch using (base, target)""").params(bases(steps), targets(steps)).query(row -> {
                var step = new Step(row.getString(1), row.getString(2));
                unknown.remove(step);
                if (row.getString(3) != null) {
                    found.put(step, new Patch(step.base(), row.getString(3), row.getLong(4)));
                }
            });
        }
        if (!unknown.isEmpty()) {
            queue("""
                    select * from unnest(?::text[], ?::text[]) as step (base, target)
                    where (select count(*) from patch where patch.target = step.target) < ?""", bases(unknown), targets(unknown), settings.basesPerFile());
        }
        return found;
    }

    @EventListener
    void foresee(Publisher.Published release) {
        queue("""
                select earlier.sha256, file.sha256 from release_file file, lateral (
                    (select sha256 from release_file
                     where path = file.path and release_id < file.release_id order by release_id desc limit ?)
                    union (select sha256 from build_file where path = file.path order by build_id desc limit ?)
                ) earlier
                where file.release_id = ?""", FORESEEN, FORESEEN, release.releaseId());
    }

    @EventListener
    void foresee(ShippedBuilds.Registered build) {
        queue("""
                select shipped.sha256, later.sha256 from build_file shipped, lateral (
                    select sha256 from release_file where path = shipped.path order by release_id desc limit ?
                ) later
                where shipped.build_id = ?""", FORESEEN, build.buildId());
    }

    /** Takes a query for pairs of base and target. The lock makes it skip a blob that is being collected. */
    private void queue(String pairs, Object... values) {
        jdbc.sql("with wanted (base, target) as materialized (" + pairs + ") " + """
                        insert into patch (base, target)
                        select base, target from wanted
                        join blob source on source.sha256 = base join blob result on result.sha256 = target
                        where base <> target and least(source.size, result.size) > 0
                          and greatest(source.size, result.size) <= ?
                        order by target, base for key share of source, result
                        on conflict do nothing""")
                .params(values)
                .param(settings.fileSize().toBytes())
                .update();
    }

    private static String[] bases(Set<Step> steps) {
        return steps.stream().map(Step::base).toArray(String[]::new);
    }

    private static String[] targets(Set<Step> steps) {
        return steps.stream().map(Step::target).toArray(String[]::new);
    }
}
