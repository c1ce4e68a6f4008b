package dev.meanwhile.games.airline;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Plays a company. It is given only the world, so it knows no more than a player does. */
final class Computer {

    /** It picks among this many of the best routes, so that computers do not all chase the same one. */
    private static final int SHORTLIST = 4;

    private record Venture(Route route, long gain) {}

    private final World world;
    private final Company company;
    private final int turnsLeft;

    Computer(World world, Company company, int turn) {
        this.world = world;
        this.company = company;
        this.turnsLeft = world.turns - turn + 1;
    }

    /** Closes the routes that lose money, and tries for one new route that should pay for itself. */
    List<AirlineCommand> orders(RandomGenerator random) {
        List<AirlineCommand> orders = new ArrayList<>();
        company.routes.stream()
                .filter(route -> route.profit() < 0)
                .forEach(route -> orders.add(new AirlineCommand.CloseRoute(route.from(), route.to(), null)));
        List<Venture> best = candidates()
                .filter(route -> planeCost(route) + 2 <= company.cash)
                .map(route -> new Venture(route, gain(route)))
                .filter(venture -> venture.gain() > 0)
                .sorted(Comparator.comparingDouble(this::yieldOf).reversed())
                .limit(SHORTLIST)
                .toList();
        if (!best.isEmpty()) {
            pursue(best.get(random.nextInt(best.size())), orders, random);
        }
        return orders;
    }

    private void pursue(Venture venture, List<AirlineCommand> orders, RandomGenerator random) {
        Route route = venture.route();
        if (!company.hasIdle(route.model())) {
            orders.add(new AirlineCommand.BuyPlane(route.model(), null));
        }
        long highestBid = Math.min(1 + venture.gain() / 20, (company.cash - planeCost(route)) / 2);
        for (String airport : List.of(route.from(), route.to())) {
            if (!company.hasSpareSlot(airport)) {
                orders.add(new AirlineCommand.Bid(airport, random.nextLong(1, highestBid + 1), null));
            }
        }
        orders.add(new AirlineCommand.OpenRoute(route.from(), route.to(), route.model(), null));
    }

    private Stream<Route> candidates() {
        List<String> airports = world.atlas.airports().keySet().stream()
                .filter(code -> company.hasSpareSlot(code) || world.slotsOnOffer(code) > 0)
                .toList();
        return airports.stream()
                .flatMap(from -> airports.stream()
                        .filter(to -> from.compareTo(to) < 0 && !company.flies(from, to))
                        .flatMap(to -> waysToFly(from, to)));
    }

    private Stream<Route> waysToFly(String from, String to) {
        return world.atlas.models().keySet().stream()
                .filter(model -> world.atlas.model(model).range() >= world.atlas.distance(from, to))
                .map(model -> Route.unflown(from, to, model));
    }

    /** What the route would add to the company's worth by the end, with even odds that one more rival flies it. */
    private long gain(Route route) {
        long perTurn = (profit(route, 0) + profit(route, 1)) / 2 - 2L * world.atlas.slotRent();
        return perTurn * turnsLeft - planeCost(route) / 2;
    }

    private long profit(Route route, int newRivals) {
        List<Route> competing = new ArrayList<>(world.routesBetween(route.from(), route.to()));
        competing.addAll(Collections.nCopies(1 + newRivals, route));
        return Market.fly(route, competing, world.atlas).profit();
    }

    /** Cash is what limits growth, so the best venture is the one that gains most for what it ties up. */
    private double yieldOf(Venture venture) {
        return venture.gain() / (1.0 + planeCost(venture.route()));
    }

    private long planeCost(Route route) {
        return company.hasIdle(route.model())
                ? 0
                : world.atlas.model(route.model()).price();
    }
}
