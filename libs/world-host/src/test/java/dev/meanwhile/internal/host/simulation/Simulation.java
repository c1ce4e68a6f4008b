package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import tools.jackson.databind.json.JsonMapper;

/** One run: players play through a minute of faults, all comes to rest, and the promises are checked. */
public final class Simulation {
    private static final Duration WITH_FAULTS = Duration.ofSeconds(60);
    private static final Duration BACK_WITHIN = Duration.ofSeconds(20);
    private static final Duration LONG_ENOUGH = Duration.ofMinutes(2);

    private final EventQueue events = new EventQueue();
    private final History history = new History(events);
    private final Cluster cluster;
    private final Map<UUID, Long> startingBricks = new LinkedHashMap<>();
    private final Map<UUID, WorldType> storedWorlds = new LinkedHashMap<>();
    private final List<Client> clients = new ArrayList<>();

    private Simulation(long seed) {
        cluster = new Cluster(events, new Dice(seed), history);
    }

    static History run(long seed) {
        var simulation = new Simulation(seed);
        var errors = new LoggedErrors(simulation.history);
        try (errors) {
            simulation.setUp();
            simulation.play();
            simulation.check();
        } catch (RuntimeException e) {
            throw new AssertionError("Seed " + seed + " threw", e);
        }
        return simulation.history;
    }

    /** The promises that this seed finds broken. Public for the class loader of a {@link Mutant}. */
    public static List<String> findings(long seed) {
        return run(seed).findings();
    }

    private void setUp() {
        cluster.start();

        // With no socket, this city unloads and moves whenever its owner thinks for long.
        UUID absent = newPlayer();
        clients.add(new HttpClient(cluster, absent, newWorld(Logbook.CITY, absent)));

        UUID mayor = newPlayer();
        UUID city = newWorld(Logbook.CITY, mayor);
        clients.add(new HttpClient(cluster, mayor, city));
        clients.add(new SocketClient(cluster, mayor, Logbook.CITY, city));

        UUID seller = newPlayer();
        UUID room = newWorld(Logbook.STORED_ROOM, seller);
        clients.add(new SocketClient(cluster, seller, Logbook.STORED_ROOM, room));
        clients.add(new SocketClient(cluster, newPlayer(), Logbook.STORED_ROOM, room));

        clients.add(new SocketClient(cluster, newPlayer(), Logbook.LIVE_ROOM, null));
    }

    private void play() {
        clients.forEach(Client::start);
        cluster.faults.setActive(true);
        events.after(WITH_FAULTS, () -> cluster.faults.setActive(false));
        events.pause(WITH_FAULTS);
        events.await(cluster.faults::isCalm, LONG_ENOUGH);

        history.note("The faults are over");
        long calmSince = events.nanos();
        var waiting = new ArrayList<>(clients);
        waiting.forEach(client -> client.eager = true);
        BooleanSupplier allServed = () -> {
            waiting.removeIf(client -> client.wasServedSince(calmSince));
            return waiting.isEmpty();
        };
        if (!events.await(allServed, BACK_WITHIN)) {
            history.broken("not back within 20 s: " + waiting);
        }

        clients.forEach(Client::stop);
        events.pause(Duration.ofMillis(FaultInjector.LATEST_MILLIS).plusSeconds(2));
        if (!events.await(cluster.outbox::isEmpty, LONG_ENOUGH)) {
            history.broken("stuck: the outbox does not empty");
        }
    }

    private void check() {
        var stored = new LinkedHashMap<UUID, List<Integer>>();
        storedWorlds.forEach((id, type) -> {
            World world =
                    Storage.open(type, cluster.worlds.read(id).orElseThrow().state());
            Storage.resume(world, Timeline.NOTHING, playerId -> Timeline.NOTHING);
            stored.put(id, Logbook.entriesIn(JsonMapper.shared().readTree(world.view())));
        });
        var promises = new Promises(history, stored);
        promises.checkWorlds();
        startingBricks.forEach((player, bricks) -> promises.checkBalances(
                player,
                bricks - cluster.ledger.balance(player, Logbook.BRICKS),
                cluster.ledger.balance(player, Logbook.STARS)));
    }

    /** One in five runs out of bricks. */
    private UUID newPlayer() {
        UUID id = cluster.dice.nextId();
        long bricks = cluster.dice.chance(0.2) ? 5 : 1000;
        startingBricks.put(id, bricks);
        cluster.ledger.grant(id, Logbook.BRICKS, bricks);
        return id;
    }

    private UUID newWorld(WorldType type, UUID founder) {
        UUID id = cluster.anyReplica().create(type, founder);
        storedWorlds.put(id, type);
        return id;
    }
}
