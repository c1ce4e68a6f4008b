package examples.mine;

import dev.meanwhile.engine.Asset;

/** The figures that live-ops can change. A file that this refuses cannot be published. */
record Balance(int orePerMinerHour, int storeSize, int minerCost, int trainingSeconds) {
    static final Asset<Balance> FILE = Asset.json("mine/balance.json", Balance.class);

    Balance {
        if (orePerMinerHour < 1 || storeSize < 1 || minerCost < 1 || trainingSeconds < 1) {
            throw new IllegalArgumentException("every figure must be 1 or more");
        }
    }
}
