package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Asset;

/** The numbers of an orchard. */
record Climate(long ripeSeconds, int bestCrop) {
    static final Asset<Climate> FILE = Asset.json("orchard/climate.json", Climate.class);
}
