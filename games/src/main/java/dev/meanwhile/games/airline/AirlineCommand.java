package dev.meanwhile.games.airline;

import dev.meanwhile.engine.turns.TurnCommand;
import org.jspecify.annotations.Nullable;

sealed interface AirlineCommand extends TurnCommand {

    /** Without a model, buys the first in the catalogue. */
    record BuyPlane(@Nullable String model, @Nullable Integer turn) implements AirlineCommand {}

    /** Offers an amount for one slot. */
    record Bid(String airport, long amount, @Nullable Integer turn) implements AirlineCommand {}

    /** Without a model, uses the first idle plane that has the range. */
    record OpenRoute(
            String from,
            String to,
            @Nullable String model,
            @Nullable Integer turn) implements AirlineCommand {}

    record CloseRoute(String from, String to, @Nullable Integer turn) implements AirlineCommand {}

    record Undo(@Nullable Integer turn) implements AirlineCommand, TurnCommand.Undo {}

    record Ready(@Nullable Integer turn) implements AirlineCommand, TurnCommand.Ready {}
}
