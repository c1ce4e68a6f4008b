package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.city.CityService;
import dev.meanwhile.internal.host.replicas.Replica;
import dev.meanwhile.internal.host.running.Request;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.testing.AtOnce;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.node.ObjectNode;

/** What 100,000 loaded towns of 200 buildings cost while nobody acts. */
public final class LoadedCitiesBench {
    private static final int CITIES = 100_000;
    private static final int WARM_UP_CITIES = 200;
    private static final int IDLE_SECONDS = 60;

    private LoadedCitiesBench() {}

    public static void main(String[] args) throws InterruptedException {
        // Otherwise each answer of the stand-in neighbours waits 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        RunningService service = RunningService.start(
                Service.CITY,
                CityService.class,
                "meanwhile.socket.port=0",
                "meanwhile.worlds.unload-after=3650d",
                "meanwhile.worlds.max=" + 2 * CITIES);
        service.neighbours().on("/internal/players/[^/]+/profile", call -> {
            UUID id = UUID.fromString(call.path().split("/", -1)[3]);
            return new Profile(id, "Mayor", Map.of(), Map.of(), false);
        });
        load(service, WARM_UP_CITIES);
        long before = Report.liveHeapBytes();
        load(service, CITIES);
        double bytesEach = (double) (Report.liveHeapBytes() - before) / CITIES;

        Duration cpuBefore = cpu();
        for (int second = 0; second < IDLE_SECONDS; second++) {
            service.clock().advance(Duration.ofSeconds(1));
            TimeUnit.SECONDS.sleep(1);
        }
        double percent = cpu().minus(cpuBefore).toMillis() / (IDLE_SECONDS * 10.0);

        var report = new Report();
        report.atLeast("Cities loaded", service.bean(Replica.class).totalLoad().worlds(), CITIES);
        report.atMost("Heap per loaded city, KB", bytesEach / 1000, 12);
        report.atMost("Percent of a core while nobody acts, stand-in neighbours included", percent, 5);
        report.exit();
    }

    /** Their last commands are spread over the past day, as their players' would be, and so are their next events. */
    private static void load(RunningService service, int count) {
        Instant now = service.clock().instant();
        String owner = UUID.randomUUID().toString();
        ObjectNode town = (ObjectNode) Json.STATE.readTree(BigTown.stored(owner, now));
        // Its builder tried every tile in turn, which leaves a history of refusals that a player would not.
        town.withArray("/header/seats/" + owner + "/refusals").removeAll();
        Instant founded = Instant.parse(town.at("/header/startedAt").asString());
        String stored = Json.STATE.writeValueAsString(town);
        List<UUID> ids = service.bean(JdbcClient.class)
                .sql("""
                        insert into world (id, type, stored, state_version, state, open, created_at, updated_at)
                        select gen_random_uuid(), 'town', true, 1, convert_to(replace(
                                   replace(:stored, :owner, gen_random_uuid()::text), :founded,
                                   to_char(:founded::timestamp - random() * interval '1 day', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')), 'UTF8'),
                               true, now(), now()
                        from generate_series(1, :count) returning id""")
                .params(Map.of("stored", stored, "owner", owner, "founded", founded.toString(), "count", count))
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
        Worlds worlds = service.bean(Worlds.class);
        int callers = 8;
        AtOnce.run(callers, caller -> {
            for (int i = caller; i < count; i += callers) {
                worlds.ask(ids.get(i), new Request.Leave("nobody"));
            }
            return caller;
        });
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
