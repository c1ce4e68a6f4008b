package dev.meanwhile.games.airline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** Sells the slots on offer to the highest bids. A winner pays what they bid, and a loser nothing. */
final class Auction {

    /** Equal bids are ranked by a lot drawn for each, so neither a seat nor bidding first is an advantage. */
    private record Entry(String company, AirlineCommand.Bid bid, long lot) {}

    private static final Comparator<Entry> BEST_FIRST = Comparator.<Entry>comparingLong(
                    entry -> entry.bid().amount())
            .thenComparingLong(Entry::lot)
            .reversed();

    private Auction() {}

    static List<AirlineEvent.SlotSold> hold(
            World world, Map<String, List<AirlineCommand>> orders, RandomGenerator random) {
        List<Entry> entries = new ArrayList<>();
        orders.forEach((company, queue) -> {
            for (AirlineCommand order : queue) {
                if (order instanceof AirlineCommand.Bid bid) {
                    entries.add(new Entry(company, bid, random.nextLong()));
                }
            }
        });
        entries.sort(BEST_FIRST);
        List<AirlineEvent.SlotSold> sold = new ArrayList<>();
        for (String airport : world.atlas.airports().keySet()) {
            List<Entry> winners = entries.stream()
                    .filter(entry -> entry.bid().airport().equals(airport))
                    .limit(world.slotsOnOffer(airport))
                    .toList();
            for (Entry winner : winners) {
                world.company(winner.company()).carryOut(winner.bid(), world.atlas);
                sold.add(new AirlineEvent.SlotSold(
                        airport, winner.company(), winner.bid().amount()));
            }
        }
        return sold;
    }
}
