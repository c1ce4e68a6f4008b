package dev.meanwhile.engine.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.local.InProcessHost;
import dev.meanwhile.engine.internal.world.Effect;
import dev.meanwhile.engine.internal.world.Replay;
import dev.meanwhile.engine.internal.world.ReplayLine;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * A room or a city whose clock stands still until it is turned. The first player to join a city is its owner. An
 * exception in the rules reaches the test. So does an {@link AssertionError} if they change the state and then refuse,
 * or score on a leaderboard that is not declared.
 *
 * <pre>{@code
 * TestRoom room = TestRoom.of(Race.TYPE).start();
 * TestPlayer ann = room.join("ann");
 * ann.send(new Race.Command.Step());
 * room.pass(Duration.ofHours(1));
 * assertEquals(1, ann.view().at("/positions/ann").asInt());
 * }</pre>
 */
public final class TestRoom {
    /** Midnight on a Monday. */
    public static final Instant START = Instant.parse("2030-01-07T00:00:00Z");

    /** How a room is to start. */
    public static final class Setup {
        final WorldType type;
        private final Map<String, byte[]> assets = new HashMap<>();
        private Options options = Options.NONE;
        private long seed = 1;

        private Setup(WorldType type) {
            this.type = type;
        }

        public Setup seed(long value) {
            seed = value;
            return this;
        }

        /** The options of whoever made the room, and of each player who joins by id alone. */
        public Setup options(Map<String, ?> values) {
            options = Options.of(values);
            return this;
        }

        /** Starts with this text in place of a file in the game's jar. */
        public Setup asset(String path, String text) {
            assets.put(path, text.getBytes(UTF_8));
            return this;
        }

        public TestRoom start() {
            return start(seed);
        }

        TestRoom start(long withSeed) {
            return new TestRoom(InProcessHost.start(type, options, withSeed, START, assets), options);
        }
    }

    /**
     * @param kind {@code award}, {@code score} or {@code report}
     * @param name the key, the leaderboard or the event; empty for an award without a key
     */
    public record Outcome(String kind, String playerId, String name, Object value) {}

    final InProcessHost host;
    final Map<String, TestPlayer> players = new LinkedHashMap<>();
    /** How {@link Laws} disturbs a run: where it cuts an absence, and whether it reloads after every input. */
    LongUnaryOperator nextCut = left -> left;

    boolean reloading;
    private final Options options;
    private final List<Outcome> outcomes = new ArrayList<>();
    private final List<ReplayLine> inputs = new ArrayList<>();

    private TestRoom(InProcessHost host, Options options) {
        this.host = host;
        this.options = options;
        host.observe(this::note, inputs::add, TestRoom::failLateRefusal);
    }

    public static Setup of(RoomType type) {
        return new Setup(WorldType.of(type));
    }

    public static Setup of(CityType type) {
        return new Setup(WorldType.of(type));
    }

    /** Seats and connects a player whose id and name are both this, or throws the {@link Refusal}. */
    public TestPlayer join(String id) {
        return join(Player.of(id, id).withOptions(options));
    }

    /** For a player who is seated already, this is a change of profile, such as being muted. */
    public TestPlayer join(Player player) {
        host.seat(player);
        TestPlayer client = watch(player.id());
        afterInput();
        return client;
    }

    /** Connects a spectator, or a city's visitor. */
    public TestPlayer watch(String id) {
        TestPlayer client = players.get(id);
        if (client == null) {
            client = new TestPlayer(this, id);
            players.put(id, client);
            client.resume();
        }
        return client;
    }

    /** Runs this many ticks; in a room that does not tick, this many seconds. */
    public void tick(long count) {
        WorldType type = host.world().type();
        pass((type.ticks() ? type.tickLength() : Duration.ofSeconds(1)).multipliedBy(count));
    }

    public void pass(Duration time) {
        Instant end = host.now().plus(time);
        for (long left = time.toSeconds(), cut; left > 0; left -= cut) {
            cut = nextCut.applyAsLong(left);
            host.advanceTo(host.now().plusSeconds(cut));
            afterInput();
        }
        host.advanceTo(end);
        afterInput();
    }

    /** Overrides a file from now on, as a rollout does. */
    public void serve(String path, String text) {
        host.serve(path, text.getBytes(UTF_8));
        afterInput();
    }

    /** Stores the state and reads it back, as a restart does. */
    public void reload() {
        host.reload();
    }

    /** The server's view now, whether or not a frame has carried it yet. */
    public JsonNode view() {
        return Json.VIEW.readTree(host.world().view());
    }

    /** The live state, to look into or to arrange. A {@link #reload} replaces it. */
    public <S> S state(Class<S> type) {
        host.world().rest();
        return type.cast(host.world().state());
    }

    public boolean open() {
        return host.world().open();
    }

    public boolean finished() {
        return host.world().finished();
    }

    /** What the owner of this city would be told on returning now. Looking starts the report afresh. */
    public JsonNode away() {
        JsonNode away =
                Json.VIEW.readTree(Json.VIEW.writeValueAsBytes(host.world().away()));
        host.world().seen();
        return away;
    }

    /** Every award, score and report so far, in order. An award is listed even if its key was earned before. */
    public List<Outcome> outcomes() {
        return List.copyOf(outcomes);
    }

    void afterInput() {
        if (reloading) {
            reload();
        }
    }

    Replay.Result replay() {
        host.advanceTo(host.now());
        byte[] lines = Replay.write(
                Stream.concat(inputs.stream(), Stream.of(host.world().end())).toList());
        return Replay.run(host.world().type(), lines, host.files()::version);
    }

    private void note(Effect effect) {
        if (effect instanceof Effect.Scored score) {
            DeclaredBoards.check(host.world().type().rules(), score.leaderboard());
        }
        outcomes.add(outcome(effect));
    }

    private static void failLateRefusal(Refusal refusal, byte[] before, byte[] after) {
        Laws.compare(
                "The rules changed the state and then refused with " + refusal.code() + ": it",
                Json.STATE.readTree(before),
                Json.STATE.readTree(after));
    }

    private static Outcome outcome(Effect effect) {
        if (effect instanceof Effect.Awarded award) {
            return new Outcome("award", award.playerId(), requireNonNullElse(award.key(), ""), award.amounts());
        }
        if (effect instanceof Effect.Scored score) {
            return new Outcome("score", score.playerId(), score.leaderboard(), score.value());
        }
        var report = (Effect.Reported) effect;
        return new Outcome("report", report.playerId(), report.name(), report.value());
    }
}
