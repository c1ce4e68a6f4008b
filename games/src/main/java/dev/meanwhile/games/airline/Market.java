package dev.meanwhile.games.airline;

import java.util.List;

/** What routes earn. Rivals on a route share its passengers by their seats, and each rival lowers the fare. */
final class Market {

    private Market() {}

    /** The route with one turn's passengers and profit, given all routes between its airports, itself among them. */
    static Route fly(Route route, List<Route> competing, Atlas atlas) {
        Atlas.Model plane = atlas.model(route.model());
        long distance = atlas.distance(route.from(), route.to());
        long demand = (long) atlas.airport(route.from()).demand()
                * atlas.airport(route.to()).demand();
        long allSeats = competing.stream()
                .mapToLong(rival -> atlas.model(rival.model()).seats())
                .sum();
        long passengers = Math.min(plane.seats(), demand * plane.seats() / allSeats);
        long fare = atlas.fare() * distance / 100 * 5 / (4 + competing.size());
        long profit = passengers * fare - distance * plane.costPerKm();
        return new Route(route.from(), route.to(), route.model(), passengers, profit);
    }
}
