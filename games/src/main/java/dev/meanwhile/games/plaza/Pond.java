package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Refusal;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The asset {@code plaza/fish.json}: what bites how often, and what it sells for. */
record Pond(Map<String, Species> fish) {

    static final Asset<Pond> FILE = Asset.json("plaza/fish.json", Pond.class);

    /** A weight of 0 keeps a fish sellable though it no longer bites. */
    record Species(int weight, int price) {
        Species {
            Items.checkAmount("weight", weight, 0);
            Items.checkAmount("price", price, 1);
        }
    }

    Pond {
        fish = Items.checkedKinds(fish);
        if (fish.values().stream().allMatch(species -> species.weight() == 0)) {
            throw new IllegalArgumentException("at least one fish must have a weight above 0");
        }
    }

    String draw(RandomGenerator random) {
        int lot =
                random.nextInt(fish.values().stream().mapToInt(Species::weight).sum());
        for (Map.Entry<String, Species> species : fish.entrySet()) {
            lot -= species.getValue().weight();
            if (lot < 0) {
                return species.getKey();
            }
        }
        throw new IllegalStateException("The lot is beyond the sum of the weights");
    }

    long priceOf(String name) {
        Species species = fish.get(name);
        if (species == null) {
            throw new Refusal("unknown_fish", "The fish that sell are " + String.join(", ", fish.keySet()) + ".");
        }
        return species.price();
    }
}
