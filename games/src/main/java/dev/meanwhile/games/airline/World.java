package dev.meanwhile.games.airline;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Everything that has happened, and so nothing that is secret. */
final class World {

    static final int MAX_COMPANIES = 6;
    static final int MAX_RESULTS = 12;

    /** A game keeps the atlas that it began with, so a release cannot take an airport from under it. */
    final Atlas atlas;

    final int turns;

    /** By player id, or {@code computer-1} and so on. */
    final Map<String, Company> companies = new LinkedHashMap<>();

    /** By turn: the latest turns in which a slot was sold or an order failed. */
    final NavigableMap<Integer, TurnResults> results = new TreeMap<>();

    boolean over;

    @Nullable
    String winner;

    @JsonCreator
    World(@JsonProperty("atlas") Atlas atlas, @JsonProperty("turns") int turns) {
        this.atlas = atlas;
        this.turns = turns;
    }

    Company company(String id) {
        return requireNonNull(companies.get(id));
    }

    /** Leaves no trace of the company, since its player may have been deleted. */
    void windUp(String id) {
        companies.remove(id);
        results.replaceAll((turn, kept) -> kept.without(id));
        results.values().removeIf(TurnResults::isEmpty);
    }

    void keep(int turn, TurnResults latest) {
        if (!latest.isEmpty()) {
            results.put(turn, latest);
        }
        if (results.size() > MAX_RESULTS) {
            results.pollFirstEntry();
        }
    }

    int freeSlots(String airport) {
        return atlas.airport(airport).slots()
                - companies.values().stream()
                        .mapToInt(company -> company.slots.getOrDefault(airport, 0))
                        .sum();
    }

    int slotsOnOffer(String airport) {
        return Math.min(atlas.slotsPerTurn(), freeSlots(airport));
    }

    /** Every company's route between two airports. */
    List<Route> routesBetween(String from, String to) {
        return companies.values().stream()
                .flatMap(company -> company.routes.stream())
                .filter(route -> route.links(from, to))
                .toList();
    }
}
