package dev.meanwhile.games.airline;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.turns.SecretTurns;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The course of a turn: the auction, the other orders, the flights, the rent. */
final class Airline extends SecretTurns<World, AirlineCommand, AirlineView> {

    /** A company founded later than this could not catch up. */
    static final int LAST_TURN_TO_JOIN = 3;

    private static final List<String> COMPUTER_NAMES =
            List.of("Albatross Air", "Boreal Wings", "Condor Lines", "Dove Express", "Egret Airways");

    /** Version 2 added {@link World#results}, which starts empty in a game of version 1. */
    @Override
    public int stateVersion() {
        return 2;
    }

    @Override
    protected World begin(Step step) {
        Setup setup = Setup.of(step.options());
        var world = new World(step.asset(Atlas.FILE), setup.turns());
        for (int i = 0; i < setup.computers(); i++) {
            Company company = Company.named(COMPUTER_NAMES.get(i));
            company.computer = true;
            world.companies.put("computer-" + (i + 1), company);
        }
        return world;
    }

    @Override
    protected Duration turnLength(Step step) {
        return Duration.ofSeconds(Setup.of(step.options()).turnSeconds());
    }

    @Override
    protected boolean admits(World world, int turn) {
        return turn <= LAST_TURN_TO_JOIN && world.companies.size() < World.MAX_COMPANIES;
    }

    @Override
    protected void enter(World world, Player player, Step step) {
        world.companies.put(player.id(), Company.named(player.name()));
    }

    @Override
    protected void refresh(World world, Player player, Step step) {
        world.company(player.id()).name = player.name();
    }

    @Override
    protected void exit(World world, Player player, Step step) {
        world.windUp(player.id());
    }

    @Override
    protected AirlineView.CompanyView preview(World world, String playerId, List<AirlineCommand> orders) {
        Company company = world.company(playerId).copy();
        for (AirlineCommand order : orders) {
            company.carryOut(order, world.atlas);
            if (order instanceof AirlineCommand.Bid bid && world.freeSlots(bid.airport()) == 0) {
                throw new Refusal("sold_out", world.atlas.airport(bid.airport()).name() + " has no free slot.");
            }
        }
        return AirlineView.CompanyView.of(company, world.atlas);
    }

    @Override
    protected void resolve(World world, int turn, Map<String, List<AirlineCommand>> players, Step step) {
        Map<String, List<AirlineCommand>> orders = new LinkedHashMap<>(players);
        world.companies.forEach((id, company) -> {
            company.profit = -company.rent(world.atlas);
            if (company.computer) {
                orders.put(id, new Computer(world, company, turn).orders(step.random()));
            }
        });
        List<AirlineEvent.SlotSold> sold = Auction.hold(world, orders, step.random());
        List<AirlineEvent.OrderFailed> failed = carryOutAllButBids(world, orders);
        world.companies.values().forEach(company -> operate(world, company));
        world.keep(turn, new TurnResults(sold, failed));
        sold.forEach(step::emit);
        failed.forEach(step::emit);
        step.emit(new AirlineEvent.TurnEnded(turn));
        if (turn == world.turns) {
            world.over = true;
            world.winner = richest(world, step.random());
        }
    }

    private static List<AirlineEvent.OrderFailed> carryOutAllButBids(
            World world, Map<String, List<AirlineCommand>> orders) {
        List<AirlineEvent.OrderFailed> failed = new ArrayList<>();
        orders.forEach((id, queue) -> {
            for (AirlineCommand order : queue) {
                try {
                    if (!(order instanceof AirlineCommand.Bid)) {
                        world.company(id).carryOut(order, world.atlas);
                    }
                } catch (Refusal refusal) {
                    failed.add(new AirlineEvent.OrderFailed(id, order, refusal.code()));
                }
            }
        });
        return failed;
    }

    private static void operate(World world, Company company) {
        company.routes.replaceAll(
                route -> Market.fly(route, world.routesBetween(route.from(), route.to()), world.atlas));
        company.profit += company.routes.stream().mapToLong(Route::profit).sum();
        company.cash += company.profit;
    }

    private static @Nullable String richest(World world, RandomGenerator random) {
        var byWorth = new TreeMap<Long, List<String>>();
        world.companies.forEach(
                (id, company) -> byWorth.computeIfAbsent(company.worth(world.atlas), worth -> new ArrayList<>())
                        .add(id));
        if (byWorth.isEmpty()) {
            return null;
        }
        List<String> leaders = byWorth.lastEntry().getValue();
        return leaders.get(random.nextInt(leaders.size()));
    }

    @Override
    protected boolean over(World world) {
        return world.over;
    }

    @Override
    protected AirlineView view(World world, int turn, Instant deadline) {
        return AirlineView.of(world, turn, deadline, !world.over && admits(world, turn));
    }
}
