package dev.meanwhile.games.airline;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

final class Orders {

    static final AirlineCommand BUY = new AirlineCommand.BuyPlane(null, null);
    static final AirlineCommand READY = new AirlineCommand.Ready(null);
    static final AirlineCommand UNDO = new AirlineCommand.Undo(null);

    private static final List<String> AIRPORTS = List.of("LHR", "FRA", "FCO", "LIS");

    private Orders() {}

    static TestRoom.Setup airline() {
        return TestRoom.of(new AirlineGame().rooms().get(0));
    }

    static AirlineCommand bid(String airport, long amount) {
        return new AirlineCommand.Bid(airport, amount, null);
    }

    static AirlineCommand open(String from, String to) {
        return new AirlineCommand.OpenRoute(from, to, null, null);
    }

    static void sendAll(TestPlayer player, AirlineCommand... orders) {
        Stream.of(orders).forEach(player::send);
    }

    /** Sends a handful of orders, of which some are refused. */
    static void dabble(TestPlayer player, RandomGenerator dice) {
        for (int left = dice.nextInt(4); left > 0; left--) {
            String from = AIRPORTS.get(dice.nextInt(AIRPORTS.size()));
            String to = AIRPORTS.get(dice.nextInt(AIRPORTS.size()));
            List<AirlineCommand> orders = switch (dice.nextInt(6)) {
                case 0 -> List.of(UNDO);
                case 1 -> List.of(new AirlineCommand.CloseRoute(from, to, null));
                case 2 -> List.of(new AirlineCommand.BuyPlane("jet", dice.nextInt(3)));
                case 3 -> List.of(bid(from, dice.nextLong(-1000, 1_500_000)));
                default -> List.of(BUY, bid(from, dice.nextInt(1, 4)), bid(to, dice.nextInt(1, 4)), open(from, to));
            };
            orders.forEach(player::attempt);
        }
    }
}
