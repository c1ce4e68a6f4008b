package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.city.CityService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.RunningService;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A city-service with stored towns of 200 buildings. Its neighbours are stand-ins, and its clock stands still. */
final class Towns implements AutoCloseable {
    record Town(UUID id, UUID owner) {}

    private static final int IN_A_STATEMENT = 2000;

    final RunningService service;
    private final String modelOwner = UUID.randomUUID().toString();
    private final Instant modelStoredAt;
    private final String model;

    Towns(String... settings) {
        service = RunningService.start(
                Service.CITY,
                CityService.class,
                Stream.concat(Stream.of("meanwhile.socket.port=0"), Stream.of(settings))
                        .toArray(String[]::new));
        service.neighbours().on("/internal/players/[^/]+/profile", call -> {
            UUID id = UUID.fromString(call.path().split("/", -1)[3]);
            return new Profile(id, "Mayor", Map.of(), Map.of(), false);
        });
        modelStoredAt = service.clock().instant();
        model = new String(BigTown.stored(modelOwner, modelStoredAt), UTF_8);
    }

    /** One town as it is stored. */
    String model() {
        return model;
    }

    /** Each has an owner of its own, whose last command was between {@code least} and {@code most} ago. */
    List<Town> store(int count, Duration least, Duration most) {
        var towns = new ArrayList<Town>();
        while (towns.size() < count) {
            towns.addAll(insert(Math.min(IN_A_STATEMENT, count - towns.size()), least, most));
        }
        return towns;
    }

    private List<Town> insert(int count, Duration least, Duration most) {
        return service.bean(JdbcClient.class)
                .sql("""
                        with town as (
                            select gen_random_uuid() as id, gen_random_uuid() as owner,
                                   (:least + random() * :spread) * interval '1 second' as ago
                            from generate_series(1, :count)
                        ), worlds as (
                            insert into world (id, type, stored, state_version, state, open, created_at, updated_at)
                            select id, 'town', true, 1, convert_to(replace(replace(:model, :owner, owner::text), :founded,
                                       to_char(:founded::timestamp - ago, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')), 'UTF8'),
                                   true, now() - ago, now() - ago
                            from town
                        ), seats as (
                            insert into seat (world_id, player_id) select id, owner from town
                        )
                        insert into city select id, owner, 'town' from town returning id, player_id as owner""")
                .param("count", count)
                .param("least", least.toSeconds())
                .param("spread", most.minus(least).toSeconds())
                .param("model", model)
                .param("owner", modelOwner)
                .param(
                        "founded",
                        Json.STATE.readTree(model).at("/header/startedAt").asString())
                .query(Town.class)
                .list();
    }

    /** Not on the service's connections, which allow a statement only seconds. */
    void analyze() {
        String url = service.context().getEnvironment().getRequiredProperty("spring.datasource.url");
        JdbcClient.create(new DriverManagerDataSource(url))
                .sql("vacuum analyze")
                .update();
    }

    String tokenOf(Town town) {
        return service.bean(AccessTokens.class).issue(new Session(town.owner(), town.owner(), modelStoredAt));
    }

    int port() {
        return URI.create(service.url()).getPort();
    }

    @Override
    public void close() {
        service.close();
        service.neighbours().close();
    }
}
