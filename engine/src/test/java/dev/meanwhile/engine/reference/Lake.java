package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Amounts;
import dev.meanwhile.engine.Asset;
import java.util.Map;

/** The numbers of a derby. */
record Lake(int bitePercent, long baitPrice, Map<String, Long> prize) {
    static final Asset<Lake> FILE = Asset.json("derby/lake.json", Lake.class);

    Lake {
        if (bitePercent < 0 || bitePercent > 100) {
            throw new IllegalArgumentException("bitePercent must be from 0 to 100");
        }
        Amounts.check(prize); // refuses what the ledger could not pay
        prize = Map.copyOf(prize);
    }
}
