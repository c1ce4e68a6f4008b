package dev.meanwhile.internal.asset.releases;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads releases, each with its history of rollouts. */
@Component
public class Releases {
    private final JdbcClient jdbc;

    Releases(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Optional<Release> find(String name) {
        return select("name = ? and deleted_at is null", name).stream().findFirst();
    }

    /** Throws a 404 if there is none. */
    public Release require(String name) {
        return find(name)
                .orElseThrow(
                        () -> Problem.notFound("release_not_found", "There is no release " + Quoted.of(name) + "."));
    }

    /** Deleted ones too. */
    public Map<Long, Release> byId(Collection<Long> ids) {
        return select("id = any(?)", (Object) ids.toArray(Long[]::new)).stream()
                .collect(Collectors.toMap(Release::id, release -> release));
    }

    /** The lowest layer first. A deleted release is among them if the server's history may need it. */
    public List<Release> all() {
        return select(
                "deleted_at is null or id in (select release_id from release_file where server_read) order by id");
    }

    /** The layers over this one, the lowest first. */
    List<Release> above(Release release) {
        return select("deleted_at is null and id > ? order by id", release.id());
    }

    /** The layers under this one, the lowest first. */
    List<Release> beneath(Release release) {
        return select("deleted_at is null and id < ? order by id", release.id());
    }

    List<Release> newestBefore(long id, int limit) {
        return select("deleted_at is null and id < ? order by id desc limit ?", id, limit);
    }

    private List<Release> select(String condition, Object... values) {
        var found = new LinkedHashMap<Long, Release>();
        jdbc.sql("select * from release where " + condition).params(values).query(row -> {
            found.put(row.getLong("id"), release(row));
        });
        Object ids = found.keySet().toArray(Long[]::new);
        jdbc.sql("select * from release_file where server_read and release_id = any(?)")
                .param(ids)
                .query(row -> {
                    requireNonNull(found.get(row.getLong("release_id")))
                            .serverFiles()
                            .put(row.getString("path"), row.getString("sha256"));
                });
        jdbc.sql("select * from rollout where release_id = any(?) order by id")
                .param(ids)
                .query(row -> {
                    requireNonNull(found.get(row.getLong("release_id")))
                            .rollouts()
                            .add(rollout(row));
                });
        return List.copyOf(found.values());
    }

    private static Release release(ResultSet row) throws SQLException {
        java.sql.Array platforms = row.getArray("platforms");
        var terms = new Target.Terms(
                platforms == null ? null : List.of((String[]) platforms.getArray()),
                row.getString("min_build"),
                row.getString("max_build"));
        return new Release(
                row.getLong("id"),
                row.getString("name"),
                row.getString("fingerprint"),
                new Target(terms),
                row.getInt("file_count"),
                row.getLong("size"),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("deleted_at") != null,
                PlayerHash.of("rollout/" + row.getString("name")),
                new TreeMap<>(),
                new ArrayList<>());
    }

    private static Rollout rollout(ResultSet row) throws SQLException {
        return new Rollout(
                row.getDouble("percent"),
                new LinkedHashSet<>(List.of((UUID[]) row.getArray("players").getArray())),
                row.getTimestamp("at").toInstant(),
                row.getBoolean("scheduled"));
    }
}
