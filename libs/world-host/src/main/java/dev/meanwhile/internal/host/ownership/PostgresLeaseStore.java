package dev.meanwhile.internal.host.ownership;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.store.WorldTypes;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table {@code replica}. */
@Component
record PostgresLeaseStore(JdbcClient jdbc, NodeSettings settings, Environment environment, WorldTypes types)
        implements LeaseStore {

    @Override
    public void insert(UUID id, boolean draining) {
        String url = settings.address("http", environment.getRequiredProperty("local.server.port", Integer.class));
        String reads = Json.STRICT.writeValueAsString(types.byName().values().stream()
                .collect(Collectors.toMap(WorldType::name, type -> type.rules().stateVersion())));
        jdbc.sql("insert into replica (id, url, reads, draining) values (?, ?, ?::jsonb, ?)")
                .params(id, url, reads, draining)
                .update();
    }

    @Override
    public boolean renew(UUID id, boolean draining, Load load) {
        String sql = "update replica set renewed_at = now(), draining = ?, sockets = ?, worlds = ? where id = ?";
        return jdbc.sql(sql).params(draining, load.sockets(), load.worlds(), id).update() == 1;
    }

    @Override
    public void delete(UUID id) {
        jdbc.sql("delete from replica where id = ?").param(id).update();
    }

    @Override
    public void deleteSilentFor(Duration lease) {
        jdbc.sql("delete from replica where renewed_at < now() - ? * interval '1 millisecond'")
                .param(lease.toMillis())
                .update();
    }

    @Override
    public Load loadOfOthers(UUID id) {
        return jdbc.sql("""
                        select coalesce(sum(sockets), 0)::int as sockets, coalesce(sum(worlds), 0)::int as worlds
                        from replica where id <> ?""").param(id).query(Load.class).single();
    }

    @Override
    public Optional<String> another(UUID id, String type, int stateVersion) {
        return jdbc.sql("""
                        select url from replica where id <> ? and not draining and (reads ->> ?)::int >= ?
                        order by random() limit 1""").params(id, type, stateVersion).query(String.class).optional();
    }
}
