package dev.meanwhile.engine.internal;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Repairer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Everything that the installed games declare, by name. */
public record Catalog(
        Map<String, WorldType> rooms,
        Map<String, WorldType> cities,
        Map<String, Repairer> repairers,
        Map<String, Leaderboard> leaderboards,
        Map<String, Asset<?>> assets) {

    /** Throws {@link IllegalArgumentException} if two games claim one name. */
    public static Catalog of(List<? extends Game> games) {
        var catalog = new Catalog(new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), new TreeMap<>());
        for (Game game : games) {
            game.rooms().forEach(type -> catalog.add(catalog.rooms, "room type", WorldType.of(type)));
            game.cities().forEach(type -> catalog.add(catalog.cities, "city type", WorldType.of(type)));
            game.repairers()
                    .forEach(one -> claim(catalog.repairers, "repairer", Names.check("repairer", one.name()), one));
            game.leaderboards().forEach(one -> claim(catalog.leaderboards, "leaderboard", one.name(), one));
        }
        return catalog;
    }

    /** Every name with its kind, as in {@code room type "pong"}. */
    public List<String> names() {
        var names = new ArrayList<String>();
        rooms.keySet().forEach(name -> names.add(named("room type", name)));
        cities.keySet().forEach(name -> names.add(named("city type", name)));
        repairers.keySet().forEach(name -> names.add(named("repairer", name)));
        leaderboards.keySet().forEach(name -> names.add(named("leaderboard", name)));
        assets.keySet().forEach(name -> names.add(named("asset", name)));
        return names;
    }

    /** For a catalog that shares none of its {@link #names} with this one. */
    public void addAll(Catalog other) {
        rooms.putAll(other.rooms);
        cities.putAll(other.cities);
        repairers.putAll(other.repairers);
        leaderboards.putAll(other.leaderboards);
        assets.putAll(other.assets);
    }

    private static String named(String what, String name) {
        return what + " \"" + name + "\"";
    }

    private void add(Map<String, WorldType> types, String what, WorldType type) {
        claim(types, what, type.name(), type);
        for (Asset<?> asset : type.assets()) {
            if (!asset.equals(assets.get(asset.path()))) {
                claim(assets, "asset", asset.path(), asset);
            }
        }
    }

    private static <T> void claim(Map<String, T> names, String what, String name, T value) {
        if (names.putIfAbsent(name, value) != null) {
            throw new IllegalArgumentException("the " + named(what, name) + " is declared twice");
        }
    }
}
