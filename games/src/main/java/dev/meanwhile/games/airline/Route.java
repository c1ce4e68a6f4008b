package dev.meanwhile.games.airline;

/** One plane flying between two airports, with what it carried and earned in the last turn. */
record Route(String from, String to, String model, long passengers, long profit) {

    static Route unflown(String from, String to, String model) {
        return new Route(from, to, model, 0, 0);
    }

    boolean links(String one, String other) {
        return (from.equals(one) && to.equals(other)) || (from.equals(other) && to.equals(one));
    }

    boolean serves(String airport) {
        return from.equals(airport) || to.equals(airport);
    }
}
