package dev.meanwhile.games.airline;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one airline owns. All of it is public, so orders are tried on a {@link #copy}. */
final class Company {

    static final long STARTING_CASH = 1_000_000;

    String name = "";
    boolean computer;
    long cash = STARTING_CASH;

    /** What its routes earned in the last turn, less the rent of its slots. */
    long profit;

    /** How many it has of each model, flying or idle. */
    final SortedMap<String, Integer> planes = new TreeMap<>();

    /** How many it holds at each airport, used or not. */
    final SortedMap<String, Integer> slots = new TreeMap<>();

    final List<Route> routes = new ArrayList<>();

    static Company named(String name) {
        var company = new Company();
        company.name = name;
        return company;
    }

    Company copy() {
        Company copy = named(name);
        copy.computer = computer;
        copy.cash = cash;
        copy.profit = profit;
        copy.planes.putAll(planes);
        copy.slots.putAll(slots);
        copy.routes.addAll(routes);
        return copy;
    }

    /** Carries out an order as if a bid were sure to win, or refuses it and changes nothing. */
    void carryOut(AirlineCommand order, Atlas atlas) {
        if (order instanceof AirlineCommand.BuyPlane buy) {
            String model = requireNonNullElse(buy.model(), atlas.firstModel());
            pay(atlas.model(model).price());
            planes.merge(model, 1, Integer::sum);
        } else if (order instanceof AirlineCommand.Bid bid) {
            atlas.airport(bid.airport());
            Refusal.unless(bid.amount() > 0, "invalid_amount", "A bid must be 1 or more.");
            pay(bid.amount());
            slots.merge(bid.airport(), 1, Integer::sum);
        } else if (order instanceof AirlineCommand.OpenRoute open) {
            open(open, atlas);
        } else if (order instanceof AirlineCommand.CloseRoute close) {
            boolean closed = routes.removeIf(route -> route.links(close.from(), close.to()));
            Refusal.unless(closed, "no_route", "You fly no route between those airports.");
        }
    }

    boolean flies(String from, String to) {
        return routes.stream().anyMatch(route -> route.links(from, to));
    }

    boolean hasSpareSlot(String airport) {
        return slots.getOrDefault(airport, 0)
                > routes.stream().filter(route -> route.serves(airport)).count();
    }

    boolean hasIdle(String model) {
        return planes.getOrDefault(model, 0)
                > routes.stream().filter(route -> route.model().equals(model)).count();
    }

    long rent(Atlas atlas) {
        return slots.values().stream().mapToLong(count -> count).sum() * atlas.slotRent();
    }

    /** What decides the winner: cash, and planes at half their price. */
    long worth(Atlas atlas) {
        return cash
                + planes.entrySet().stream()
                        .mapToLong(fleet -> atlas.model(fleet.getKey()).price() / 2L * fleet.getValue())
                        .sum();
    }

    private void pay(long amount) {
        if (amount > cash) {
            throw new Refusal(
                    "insufficient_cash",
                    String.format(Locale.ENGLISH, "That costs %,d, and you have %,d.", amount, cash));
        }
        cash -= amount;
    }

    private void open(AirlineCommand.OpenRoute order, Atlas atlas) {
        String from = order.from();
        String to = order.to();
        long distance = atlas.distance(from, to);
        Refusal.unless(!from.equals(to), "invalid_route", "A route needs two different airports.");
        Refusal.unless(!flies(from, to), "route_exists", "You already fly that route.");
        for (String airport : List.of(from, to)) {
            Refusal.unless(
                    hasSpareSlot(airport),
                    "no_slot",
                    "You need an unused slot at " + atlas.airport(airport).name() + ".");
        }
        Set<String> wanted = order.model() == null ? atlas.models().keySet() : Set.of(order.model());
        String model = wanted.stream()
                .filter(name -> atlas.model(name).range() >= distance && hasIdle(name))
                .findFirst()
                .orElseThrow(() -> new Refusal("no_plane", "You need an idle plane that can fly " + distance + " km."));
        routes.add(Route.unflown(from, to, model));
    }
}
