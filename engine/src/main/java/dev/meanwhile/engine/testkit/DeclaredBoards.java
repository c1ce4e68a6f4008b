package dev.meanwhile.engine.testkit;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Rules;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** The leaderboards that a platform would know: those of every listed game, and of the rules if they are a game. */
final class DeclaredBoards {
    private static final ClassValue<List<Game>> LISTED = new ClassValue<>() {
        @Override
        protected List<Game> computeValue(Class<?> rules) {
            return ServiceLoader.load(Game.class, rules.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        }
    };

    private DeclaredBoards() {}

    static void check(Rules<?, ?, ?> rules, String name) {
        Stream<Game> own = rules instanceof Game game ? Stream.of(game) : Stream.empty();
        boolean declared = Stream.concat(own, LISTED.get(rules.getClass()).stream())
                .flatMap(game -> game.leaderboards().stream())
                .anyMatch(board -> board.name().equals(name));
        if (!declared) {
            throw new AssertionError("The rules score on \"" + name + "\", a leaderboard that no game declares. Add it"
                    + " to leaderboards() of a Game that META-INF/services/" + Game.class.getName() + " lists.");
        }
    }
}
