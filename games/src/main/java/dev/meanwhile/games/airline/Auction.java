package dev.meanwhile.games.airline;

import dev.meanwhile.engine.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Sells the slots on offer to the highest bids. A winner pays what they bid, and a loser nothing. */
final class Auction {

    /** Equal bids are ranked by a lot drawn for each, so neither a seat nor bidding first is an advantage. */
    private record Entry(String company, AirlineCommand.Bid bid, long lot) {}

    private static final Comparator<Entry> BEST_FIRST = Comparator.<Entry>comparingLong(
                    entry -> entry.bid().amount())
            .thenComparingLong(Entry::lot)
            .reversed();

    private Auction() {}

    static void hold(World world, Map<String, List<AirlineCommand>> orders, Step step) {
        List<Entry> entries = new ArrayList<>();
        orders.forEach((company, queue) -> {
            for (AirlineCommand order : queue) {
                if (order instanceof AirlineCommand.Bid bid) {
                    entries.add(new Entry(company, bid, step.random().nextLong()));
                }
            }
        });
        entries.sort(BEST_FIRST);
        for (String airport : world.atlas.airports().keySet()) {
            List<Entry> winners = entries.stream()
                    .filter(entry -> entry.bid().airport().equals(airport))
                    .limit(world.slotsOnOffer(airport))
                    .toList();
            for (Entry winner : winners) {
                world.company(winner.company()).carryOut(winner.bid(), world.atlas);
                step.emit(new AirlineEvent.SlotSold(
                        airport, winner.company(), winner.bid().amount()));
            }
        }
    }
}
