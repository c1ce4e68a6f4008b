package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.testing.FakeLedger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** A game that remembers every command, so that one that is lost or doubled shows. */
public final class Logbook implements Rules<Logbook.State, Logbook.Command, Object> {
    enum Kind {
        FREE,
        /** Costs a brick, and earns a star. */
        PAID,
        /** Costs a brick, and is then refused by the rules. */
        REGRETTED
    }

    static final class State {
        List<Integer> entries = new ArrayList<>();
    }

    sealed interface Command {}

    record Enter(int entry, Kind kind) implements Command {}

    static final WorldType CITY = WorldType.of(CityType.of("yard", new Logbook()));
    static final WorldType STORED_ROOM =
            WorldType.of(RoomType.of("auction", new Logbook()).stored());
    static final WorldType LIVE_ROOM =
            WorldType.of(RoomType.of("match", new Logbook()).tickEvery(Duration.ofSeconds(1)));

    static final WorldTypes TYPES = new WorldTypes(
            "world", Map.of(CITY.name(), CITY, STORED_ROOM.name(), STORED_ROOM, LIVE_ROOM.name(), LIVE_ROOM));

    static final String BRICKS = "bricks";
    static final String STARS = "stars";

    static Player player(UUID id) {
        return new Player(id.toString(), FakeLedger.nameOf(id), Map.of(), Map.of(), false, Options.NONE);
    }

    static List<Integer> entriesIn(JsonNode view) {
        return view.path("entries").valueStream().map(JsonNode::asInt).toList();
    }

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public Object view(State state) {
        return Map.of("entries", state.entries);
    }

    @Override
    public Map<String, Long> price(State state, Player player, Command command, Step step) {
        return ((Enter) command).kind() == Kind.FREE ? Map.of() : Map.of(BRICKS, 1L);
    }

    @Override
    public void apply(State state, Player player, Command command, Step step) {
        var enter = (Enter) command;
        Refusal.unless(enter.kind() != Kind.REGRETTED, "regretted", "The rules refuse this one.");
        state.entries.add(enter.entry());
        if (enter.kind() == Kind.PAID) {
            step.award(player.id(), Map.of(STARS, 1L));
        }
    }
}
