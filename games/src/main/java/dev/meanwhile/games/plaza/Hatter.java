package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Refusal;
import java.util.Map;

/** The asset {@code plaza/hats.json}: the hats on sale, and their prices in coins. */
record Hatter(Map<String, Hat> hats) {

    static final Asset<Hatter> FILE = Asset.json("plaza/hats.json", Hatter.class);

    record Hat(int price) {
        Hat {
            Items.checkAmount("price", price, 1);
        }
    }

    Hatter {
        hats = Items.checkedKinds(hats);
    }

    long priceOf(String name) {
        Hat hat = hats.get(name);
        if (hat == null) {
            throw new Refusal("unknown_hat", "That hat is not on sale.");
        }
        return hat.price();
    }
}
