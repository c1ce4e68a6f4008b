package dev.meanwhile.engine.internal;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Repairer;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Everything that the installed games declare, by name. */
public record Catalog(
        Map<String, Blueprint> rooms,
        Map<String, Blueprint> cities,
        Map<String, Repairer> repairers,
        Map<String, Leaderboard> leaderboards,
        Map<String, Asset<?>> assets) {

    /** Throws {@link IllegalArgumentException} if two games claim one name. */
    public static Catalog of(List<? extends Game> games) {
        var catalog = new Catalog(new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        for (Game game : games) {
            game.rooms().forEach(type -> catalog.add(catalog.rooms, "room type", Blueprint.of(type)));
            game.cities().forEach(type -> catalog.add(catalog.cities, "city type", Blueprint.of(type)));
            game.repairers()
                    .forEach(one -> claim(catalog.repairers, "repairer", Names.check("repairer", one.name()), one));
            game.leaderboards().forEach(one -> claim(catalog.leaderboards, "leaderboard", one.name(), one));
        }
        return catalog;
    }

    private void add(Map<String, Blueprint> types, String what, Blueprint type) {
        claim(types, what, type.name(), type);
        for (Asset<?> asset : type.assets()) {
            if (!asset.equals(assets.get(asset.path()))) {
                claim(assets, "asset", asset.path(), asset);
            }
        }
    }

    private static <T> void claim(Map<String, T> names, String what, String name, T value) {
        if (names.putIfAbsent(name, value) != null) {
            throw new IllegalArgumentException("The " + what + " \"" + name + "\" is declared twice");
        }
    }
}
