package dev.meanwhile.games.airline;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Refusal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The asset {@code airline/atlas.json}: the map, the planes and the prices. Its bounds keep every sum far inside a long.
 *
 * @param fare what a passenger pays for each 100 km when one company flies the route
 * @param slotRent what each slot costs its holder in every turn after the one in which it was won
 * @param slotsPerTurn how many of an airport's free slots are auctioned in one turn
 */
record Atlas(int fare, int slotRent, int slotsPerTurn, Map<String, Model> models, Map<String, Airport> airports) {

    static final Asset<Atlas> FILE = Asset.json("airline/atlas.json", Atlas.class);

    private static final Pattern KEY = Pattern.compile("[A-Za-z0-9_-]{1,32}");

    /**
     * @param seats passengers a turn
     * @param range in km
     * @param costPerKm what a turn of flying costs for each km of the route
     */
    record Model(int price, int seats, int range, int costPerKm) {
        Model {
            within("price", price, 1, 100_000_000);
            within("seats", seats, 1, 100_000);
            within("range", range, 1, 100_000);
            within("costPerKm", costPerKm, 0, 100_000);
        }
    }

    /** The place is in km from the map's top left corner. */
    record Airport(String name, int x, int y, int demand, int slots) {
        Airport {
            within("the length of name", name.length(), 1, 64);
            within("x", x, 0, 20_000);
            within("y", y, 0, 20_000);
            within("demand", demand, 1, 1000);
            within("slots", slots, 1, 20);
        }
    }

    Atlas {
        within("fare", fare, 1, 10_000);
        within("slotRent", slotRent, 0, 1_000_000);
        within("slotsPerTurn", slotsPerTurn, 1, 20);
        within("the number of models", models.size(), 1, 10);
        within("the number of airports", airports.size(), 2, 40);
        models = inFileOrder(models);
        airports = inFileOrder(airports);
    }

    Airport airport(String code) {
        return find(airports, code, "airport");
    }

    Model model(String name) {
        return find(models, name, "model");
    }

    String firstModel() {
        return models.keySet().iterator().next();
    }

    long distance(String from, String to) {
        long east = airport(from).x() - (long) airport(to).x();
        long south = airport(from).y() - (long) airport(to).y();
        return Math.round(Math.sqrt((double) (east * east + south * south)));
    }

    private static <T> T find(Map<String, T> known, String key, String what) {
        T found = known.get(key);
        if (found == null) {
            throw new Refusal("unknown_" + what, "The " + what + "s are " + String.join(", ", known.keySet()) + ".");
        }
        return found;
    }

    private static <T> Map<String, T> inFileOrder(Map<String, T> entries) {
        for (String key : entries.keySet()) {
            if (!KEY.matcher(key).matches()) {
                throw new IllegalArgumentException("\"" + key + "\" must be up to 32 letters, digits, - and _");
            }
        }
        return Collections.unmodifiableMap(new LinkedHashMap<>(entries));
    }

    private static void within(String what, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + max + ", not " + value);
        }
    }
}
