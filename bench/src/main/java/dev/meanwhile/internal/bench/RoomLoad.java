package dev.meanwhile.internal.bench;

import java.io.IOException;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/**
 * Bots in rooms, on the platform or on the C loop.
 *
 * @param rate commands a second, of each bot
 * @param botsFirst whether the bots get priority on their core. Too many to keep up would starve PostgreSQL there
 */
record RoomLoad(String scenario, int players, int rate, int tickMillis, int warmUpSeconds, boolean botsFirst) {
    /** With the usual history, and then with ten times as much. The memory is realtime-service's. */
    record Outcome(Frames usual, Frames tenfold, double liveHeapMegabytes, double residentMegabytes) {
        void judgeSteadiness(Report report, String what) {
            String name = what + " at ten times the data";
            report.atMost(
                    name + ": cost",
                    report.compare(name, "us a frame", tenfold.cpuMicrosEach(), usual.cpuMicrosEach()),
                    1.3);
            report.atMost(
                    what + ": kinds of error that the bots saw", usual.kindsOfError() + tenfold.kindsOfError(), 0);
        }
    }

    private static final int PAST_ROOMS = 10_000;
    private static final int WARM_UP_SECONDS = 50;

    static RoomLoad pong(int players) {
        return new RoomLoad("pong", players, 5, 50, WARM_UP_SECONDS, true);
    }

    static RoomLoad plaza(int players) {
        return new RoomLoad("plaza", players, 1, 200, WARM_UP_SECONDS, true);
    }

    RoomLoad warmedFor(int seconds) {
        return new RoomLoad(scenario, players, rate, tickMillis, seconds, botsFirst);
    }

    RoomLoad withoutPriorityForBots() {
        return new RoomLoad(scenario, players, rate, tickMillis, warmUpSeconds, false);
    }

    Outcome onPlatform(boolean directSockets) throws IOException {
        try (var database = new DurableDatabase()) {
            String url = database.create("rooms").split("=", 2)[1];
            JdbcClient jdbc = JdbcClient.create(new DriverManagerDataSource(url));
            try (var services = new Deployment(url, directSockets)) {
                services.awaitStart();
                storePastRooms(jdbc, PAST_ROOMS);
                try (var bots = new Bots(
                        services.get(Deployment.GATEWAY).port, services.carriers(), warmUpSeconds, arguments())) {
                    services.pinBystanders();
                    database.pin(Bots.CORE);
                    if (botsFirst) {
                        bots.favour();
                    }
                    Frames usual = bots.measure();
                    storePastRooms(jdbc, 9 * PAST_ROOMS);
                    database.settle();
                    Frames tenfold = bots.measure();
                    Server server = services.get(Deployment.REALTIME);
                    double resident = server.residentMegabytes();
                    return new Outcome(usual, tenfold, server.liveHeapMegabytes(), resident);
                }
            }
        }
    }

    Frames onFloor(int frameBytes) throws IOException {
        try (var server = Server.floor(tickMillis, frameBytes)) {
            server.awaitStart();
            try (var bots = new Bots(server.port, List.of(server), 20, arguments())) {
                bots.favour();
                return bots.measure();
            }
        }
    }

    private List<String> arguments() {
        return List.of(scenario, "--players=" + players, "--rate=" + rate);
    }

    /** Each has ended on this replica, and has two players of its own and a part of a replay. */
    private void storePastRooms(JdbcClient jdbc, int count) {
        jdbc.sql("""
                with worlds as (
                  insert into realtime.world (id, type, stored, owner, state_version, open, created_at, updated_at, finished_at)
                  select gen_random_uuid(), ?, false, (select id from realtime.replica limit 1), 1, false, now(), now(), now()
                  from generate_series(1, ?) returning id),
                rooms as (
                  insert into realtime.room (id, code, private, pool, seats, options)
                  select id, id::text, false, 'casual', 2, '{}' from worlds),
                replays as (
                  insert into realtime.journal select id, 0, convert_to(repeat(id::text, 20), 'UTF8'), true, 720 from worlds),
                seats as (
                  insert into realtime.seat (world_id, player_id)
                  select id, gen_random_uuid() from worlds, generate_series(1, 2) returning player_id)
                insert into account.player (id, name, created_at) select player_id, 'Past', now() from seats""").params(scenario, count).update();
        jdbc.sql("analyze").update();
    }
}
