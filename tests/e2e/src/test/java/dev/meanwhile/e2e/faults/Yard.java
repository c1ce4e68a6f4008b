package dev.meanwhile.e2e.faults;

import dev.meanwhile.e2e.GameJars;
import java.io.IOException;
import java.nio.file.Path;

/**
 * The releases of a game that remembers every command, so that one that is lost or doubled shows. It is a city
 * ({@code yard}), a stored room ({@code auction}) and a live room ({@code match}). A positive entry costs a brick and
 * earns a star. A negative one is free, and so can share its commit with other cities.
 */
enum Yard {
    FIRST(1, "List<Integer> log = new ArrayList<>();", "state.log", ""),
    /** Has another format, with a field that no rule uses yet. */
    NEW_FORMAT(2, "List<Integer> entries = new ArrayList<>(); int streak;", "state.entries", ""),
    NEW_RULES(2, "List<Integer> entries = new ArrayList<>(); int streak;", "state.entries", "state.streak++;"),
    /** The first format again, under a higher version. */
    UNDONE(3, "List<Integer> log = new ArrayList<>();", "state.log", "");

    private static final String SOURCE = """
            public class Mine implements Game, Rules<Mine.State, Mine.Command, Object> {
                static class State { %2$s }
                sealed interface Command {}
                record Enter(int entry, int millis) implements Command {}
                record Finish() implements Command {}

                public List<CityType> cities() { return List.of(CityType.of("yard", this)); }
                public List<RoomType> rooms() {
                    return List.of(
                            RoomType.of("auction", this).stored(),
                            RoomType.of("match", this).tickEvery(java.time.Duration.ofMillis(100)));
                }

                public State start(Step step) { return new State(); }
                public Object view(State state) { return Map.of("entries", %3$s); }
                public Map<String, Long> price(State state, Player player, Command command, Step step) {
                    return command instanceof Enter enter && enter.entry() > 0 ? Map.of("bricks", 1L) : Map.of();
                }
                public void apply(State state, Player player, Command command, Step step) {
                    if (command instanceof Enter enter) {
                        java.util.concurrent.locks.LockSupport.parkNanos(enter.millis() * 1_000_000L);
                        %3$s.add(enter.entry());
                        if (enter.entry() > 0) step.award(player.id(), Map.of("stars", 1L));
                        %4$s
                    } else {
                        step.finish();
                    }
                }

                public int stateVersion() { return %1$d; }
                public void upgrade(tools.jackson.databind.node.ObjectNode state, int version) {
                    if (version == 1) {
                        state.set("entries", state.remove("log"));
                    } else {
                        state.set("log", state.remove("entries"));
                        state.remove("streak");
                    }
                }
            }
            """;
    private static final String SHOP = """
            {"offers": [{"id": "tile", "price": {"coins": 1}, "gives": {"tiles": 1}}]}""";

    final int stateVersion;
    private final String source;

    Yard(int stateVersion, String fields, String entries, String moreRules) {
        this.stateVersion = stateVersion;
        source = SOURCE.formatted(stateVersion, fields, entries, moreRules);
    }

    Path jar(Path folder) throws IOException {
        return GameJars.of(folder.resolve(name() + ".jar"), source, "assets/shop.json", SHOP);
    }
}
