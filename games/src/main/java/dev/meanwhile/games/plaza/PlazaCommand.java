package dev.meanwhile.games.plaza;

import org.jspecify.annotations.Nullable;

sealed interface PlazaCommand {

    enum Gesture {
        WAVE,
        LAUGH,
        DANCE,
        CRY,
        HEART
    }

    /** Walks toward a point, or as near to it as the ground goes. */
    record Move(double x, double y) implements PlazaCommand {}

    record Say(String text) implements PlazaCommand {}

    record Emote(Gesture emote) implements PlazaCommand {}

    record Fish() implements PlazaCommand {}

    /** Without a count, sells one. */
    record Sell(String fish, @Nullable Integer count) implements PlazaCommand {}

    record Buy(String hat) implements PlazaCommand {}

    /** Without a hat, goes bareheaded. */
    record Wear(@Nullable String hat) implements PlazaCommand {}
}
