package dev.meanwhile.games.airline;

import java.util.List;

/** What a turn's events told, kept for players who were not there to hear them. */
record TurnResults(List<AirlineEvent.SlotSold> slotsSold, List<AirlineEvent.OrderFailed> ordersFailed) {

    boolean isEmpty() {
        return slotsSold.isEmpty() && ordersFailed.isEmpty();
    }

    TurnResults without(String company) {
        return new TurnResults(
                slotsSold.stream()
                        .filter(sale -> !sale.company().equals(company))
                        .toList(),
                ordersFailed.stream()
                        .filter(failure -> !failure.company().equals(company))
                        .toList());
    }
}
