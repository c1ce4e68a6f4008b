package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.local.InProcessHost;
import dev.meanwhile.engine.internal.world.Answer;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.games.town.TownGame;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * A town of 200 buildings under the shipped rules, made by commands. It has roads, planted fields, ten building sites,
 * and stocks that will run out.
 */
public final class BigTown {
    public static final int BUILDINGS = 200;
    public static final WorldType TYPE = WorldType.of(TownGame.TYPE);

    private static final int SIDE = 32;
    private static final int PLOT_SIDE = 8;
    private static final Map<String, Integer> SHORE_AND_HILLS = Map.of("fishery", 7, "quarry", 5);
    private static final List<Map.Entry<String, Integer>> WORKSHOPS = List.of(
            Map.entry("farm", 15),
            Map.entry("inn", 5),
            Map.entry("barn", 4),
            Map.entry("lumberCamp", 15),
            Map.entry("mill", 13),
            Map.entry("bakery", 13),
            Map.entry("sawmill", 11),
            Map.entry("grocer", 17));
    private static final List<String> SITES =
            List.of("farm", "inn", "lumberCamp", "mill", "bakery", "sawmill", "grocer", "fishery", "quarry", "bank");

    private final InProcessHost host;
    private final String owner;
    private long lastId;

    private BigTown(String owner, Instant founded) {
        this.owner = owner;
        host = InProcessHost.start(TYPE, Options.NONE, 1, founded, Map.of(TownGame.RULES_PATH, freeRules()));
        host.seat(Player.of(owner, "Mayor"));
    }

    /** The town as a city is stored, at the age of {@code now}. */
    public static byte[] stored(String owner, Instant now) {
        var town = new BigTown(owner, now.minus(Duration.ofHours(12)));
        town.prepareGround();
        town.build();
        town.host.advanceTo(now);
        SITES.forEach(type -> town.place(type, 1));
        town.everywhere("\"type\":\"plant\",\"crop\":\"pumpkins\"");
        town.host.serve(TownGame.RULES_PATH, shippedRules());
        int built = JsonMapper.shared()
                .readTree(town.host.world().view())
                .get("buildings")
                .size();
        if (built != BUILDINGS) {
            throw new IllegalStateException("The shipped map has room for only " + built + " buildings");
        }
        return Storage.save(town.host.world());
    }

    /** The shipped rules, for all time. */
    public static Timeline timeline() {
        return InProcessHost.start(TYPE, Options.NONE, 1, Instant.EPOCH, Map.of())
                .files()
                .timeline();
    }

    public static World load(byte[] stored, Timeline timeline) {
        World world = Storage.open(TYPE, stored);
        Storage.resume(world, timeline, playerId -> Timeline.NOTHING);
        return world;
    }

    private void prepareGround() {
        for (int y = 0; y < SIDE; y += PLOT_SIDE) {
            for (int x = 0; x < SIDE; x += PLOT_SIDE) {
                attempt("\"type\":\"buyLand\"", x, y);
            }
        }
        everywhere("\"type\":\"fell\"");
        place("townHall", 1);
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                if (y % 3 == 2 || x == 9 || x == 23) {
                    attempt("\"type\":\"road\"", x, y);
                }
            }
        }
    }

    private void build() {
        new TreeMap<>(SHORE_AND_HILLS).forEach(this::place);
        WORKSHOPS.forEach(workshop -> place(workshop.getKey(), workshop.getValue()));
        place("field", 24);
        place("house", 60);
        host.advanceTo(host.now().plusSeconds(10));
        everywhere("\"type\":\"upgrade\"");
    }

    private void place(String type, int count) {
        int left = count;
        for (int tile = 0; tile < SIDE * SIDE && left > 0; tile++) {
            left -= attempt("\"type\":\"build\",\"building\":\"" + type + "\"", tile % SIDE, tile / SIDE) ? 1 : 0;
        }
    }

    private void everywhere(String command) {
        for (int tile = 0; tile < SIDE * SIDE; tile++) {
            attempt(command, tile % SIDE, tile / SIDE);
        }
    }

    private boolean attempt(String command, int x, int y) {
        String frame = "{\"id\":" + ++lastId + ",\"command\":{" + command + ",\"x\":" + x + ",\"y\":" + y + "}}";
        Answer answer = requireNonNull(host.receive(owner, frame.getBytes(UTF_8)));
        return answer.error() == null;
    }

    /** The shipped rules with nothing to pay or unlock. */
    private static byte[] freeRules() {
        var rules = (ObjectNode) JsonMapper.shared().readTree(shippedRules());
        for (String condition : List.of("cost", "population", "workers", "roadCost")) {
            rules.findParents(condition).forEach(parent -> ((ObjectNode) parent).remove(condition));
            rules.findParents(condition).forEach(nested -> ((ObjectNode) nested).remove(condition));
        }
        rules.withObjectProperty("land").putArray("prices").addObject();
        return JsonMapper.shared().writeValueAsBytes(rules);
    }

    private static byte[] shippedRules() {
        try (InputStream file = TownGame.class.getResourceAsStream("/assets/" + TownGame.RULES_PATH)) {
            return requireNonNull(file).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
