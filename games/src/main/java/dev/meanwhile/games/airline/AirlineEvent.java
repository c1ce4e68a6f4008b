package dev.meanwhile.games.airline;

/** What everyone is told when a turn ends. */
interface AirlineEvent {

    record SlotSold(String airport, String company, long amount) implements AirlineEvent {}

    /** An order could not be carried out, as when a route's slot went to a higher bid. */
    record OrderFailed(String company, AirlineCommand order, String code) implements AirlineEvent {}

    record TurnEnded(int turn) implements AirlineEvent {}
}
