package dev.meanwhile.games.town;

import java.util.Map;

/** Something that is planted, grows, and is gathered once. */
record Crop(String title, Map<String, Long> cost, long growSeconds, long population, Map<String, Long> gives) {
    static Crop read(String name, RulesFile.CropEntry entry, Place place) {
        return new Crop(
                place.at("title").title(entry.title(), name),
                place.at("cost").amounts(entry.cost()),
                place.at("growSeconds").number(entry.growSeconds(), 1, Place.MAX_SECONDS),
                place.at("population").number(entry.population(), 0, Place.MAX_PEOPLE, 0),
                place.at("gives").amounts(entry.gives()));
    }
}
