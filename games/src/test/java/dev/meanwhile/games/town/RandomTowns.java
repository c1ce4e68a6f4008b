package dev.meanwhile.games.town;

import dev.meanwhile.engine.testkit.TestPlayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** Rules and commands by the throw of dice. Production runs in circles, and stocks run out all the time. */
final class RandomTowns {
    private static final List<String> STOCKS = List.of("coins", "wheat", "flour", "bread", "wood");
    private static final List<String> TYPES = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    private static final int SIDE = 6;

    private RandomTowns() {}

    /** Each file has its own choice and order of stocks and types. */
    static String rules(RandomGenerator dice) {
        List<String> stocks = some(STOCKS, dice.nextInt(3, 6), dice);
        List<String> types = some(TYPES, dice.nextInt(5, 9), dice);
        ObjectNode rules = JsonMapper.shared().createObjectNode();
        for (String stock : stocks) {
            rules.withObjectProperty("stocks")
                    .putObject(stock)
                    .put("start", dice.nextInt(1000))
                    .put("cap", dice.nextInt(9000));
            goal(rules, stock, dice.nextInt(1, 5000));
        }
        for (String type : types) {
            building(rules.withObjectProperty("buildings").putObject(type), stocks, dice);
            goal(rules, type, dice.nextInt(1, 4));
        }
        for (ObjectNode crop :
                List.of(rules.putObject("trees"), rules.putObject("crops").putObject("rye"))) {
            crop.put("growSeconds", dice.nextInt(1, 500)).putObject("gives").put(one(stocks, dice), dice.nextInt(500));
        }
        return rules.toString();
    }

    static void act(TestPlayer player, RandomGenerator dice) {
        int x = dice.nextInt(SIDE);
        int y = dice.nextInt(SIDE);
        player.attempt(
                switch (dice.nextInt(20)) {
                    case 0 -> new Command.Upgrade(x, y);
                    case 1 -> new Command.Hurry(x, y, null);
                    case 2 -> new Command.Pause(x, y);
                    case 3 -> new Command.Resume(x, y);
                    case 4 -> new Command.Demolish(x, y);
                    case 5 -> new Command.Road(x, y, null, null);
                    case 6 -> new Command.Plant("rye", x, y);
                    case 7 -> new Command.Harvest(x, y);
                    case 8 -> new Command.PlantTree(x, y);
                    case 9 -> new Command.Fell(x, y);
                    default -> new Command.Build(one(TYPES, dice), x, y);
                });
    }

    private static void building(ObjectNode type, List<String> stocks, RandomGenerator dice) {
        type.put("buildSeconds", one(List.of(0, 1, 7, 600, 3000), dice))
                .put("needsRoad", dice.nextInt(8) == 0)
                .put("field", dice.nextBoolean());
        type.putObject("cost").put(one(stocks, dice), dice.nextInt(20));
        type.putObject("storage").put(one(stocks, dice), dice.nextInt(200));
        type.putArray("upgrades").addObject().put("buildSeconds", dice.nextInt(900));
        ObjectNode perHour = type.putObject("perHour");
        some(stocks, dice.nextInt(3), dice).forEach(stock -> perHour.put(stock, -dice.nextInt(1, 9000)));
        perHour.put(one(stocks, dice), dice.nextInt(1, 12_000));
    }

    private static void goal(ObjectNode rules, String have, int count) {
        rules.withObjectProperty("goals")
                .putObject(have)
                .put("have", have)
                .put("count", count)
                .put("gems", 3);
    }

    private static <T> T one(List<T> choices, RandomGenerator dice) {
        return choices.get(dice.nextInt(choices.size()));
    }

    private static List<String> some(List<String> choices, int count, RandomGenerator dice) {
        var shuffled = new ArrayList<>(choices);
        Collections.shuffle(shuffled, new Random(dice.nextLong()));
        return shuffled.subList(0, count);
    }
}
