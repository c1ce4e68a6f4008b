package dev.meanwhile.internal.launcher.city;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import dev.meanwhile.games.town.TownGame;
import dev.meanwhile.internal.launcher.Failure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Plays a build order in a new town, and looks at the town after an hour, a day, a week and a month. */
final class Forecast {
    static final List<Duration> LOOKS =
            List.of(Duration.ofHours(1), Duration.ofDays(1), Duration.ofDays(7), Duration.ofDays(30));

    /** The refusals that time may cure. */
    private static final Set<String> WORTH_WAITING = Set.of(
            "not_enough_stock",
            "not_enough_workers",
            "workers_needed",
            "locked",
            "under_construction",
            "not_ripe",
            "store_full",
            "insufficient_funds");

    /** A step is tried again after this fraction of its wait so far, so a month of waiting takes a thousand tries. */
    private static final int PATIENCE = 100;

    /** @param stuck why the order had not ended after a month */
    record Result(
            List<Done> steps, List<Look> looks, @Nullable String stuck) {}

    record Done(long age, JsonNode command) {}

    record Look(long age, JsonNode stocks, long population, long gems, List<String> goals, JsonNode slowed) {}

    private final TestRoom town;
    private final TestPlayer owner;
    private final List<Done> steps = new ArrayList<>();
    private final List<Look> looks = new ArrayList<>();
    private long age;

    /** Throws {@link IllegalArgumentException} for rules that are not valid. */
    Forecast(String rules) {
        town = TestRoom.of(TownGame.TYPE).asset(TownGame.RULES_PATH, rules).start();
        owner = town.join("designer");
        owner.drop();
    }

    Result play(List<JsonNode> order) {
        String stuck = null;
        for (int index = 0; index < order.size() && stuck == null; index++) {
            stuck = carryOut("Step " + (index + 1), order.get(index));
        }
        pass(Long.MAX_VALUE);
        return new Result(steps, looks, stuck);
    }

    private @Nullable String carryOut(String name, JsonNode command) {
        if (command.path("type").asString("").equals("wait")) {
            JsonNode seconds = command.path("seconds");
            if (command.size() != 2
                    || !seconds.canConvertToExactIntegral()
                    || !seconds.canConvertToInt()
                    || seconds.intValue() < 0) {
                throw new Failure(name + ": a wait is written {\"type\": \"wait\", \"seconds\": 600}.");
            }
            steps.add(new Done(age, command));
            pass(seconds.intValue());
            return null;
        }
        long firstTry = age;
        while (true) {
            try {
                owner.send(command.toString());
                steps.add(new Done(age, command));
                return null;
            } catch (Refusal refusal) {
                if (!WORTH_WAITING.contains(refusal.code())) {
                    throw new Failure(name + " is refused: " + refusal.getMessage());
                }
                if (isOver()) {
                    return name + " is still waiting after a month: " + refusal.getMessage();
                }
                pass(1 + (age - firstTry) / PATIENCE);
            }
        }
    }

    private void pass(long seconds) {
        for (long left = seconds; left > 0 && !isOver(); ) {
            long nextLook = LOOKS.get(looks.size()).toSeconds();
            long stretch = Math.min(left, nextLook - age);
            town.tick(stretch);
            age += stretch;
            left -= stretch;
            if (age == nextLook) {
                looks.add(look());
            }
        }
    }

    private boolean isOver() {
        return looks.size() == LOOKS.size();
    }

    private Look look() {
        JsonNode view = town.view();
        List<String> goals = view.get("goals").properties().stream()
                .filter(goal -> goal.getValue().get("reached").booleanValue())
                .map(Map.Entry::getKey)
                .toList();
        return new Look(
                age,
                view.get("stocks"),
                view.get("population").longValue(),
                owner.balance("gems"),
                goals,
                view.get("slowed"));
    }
}
