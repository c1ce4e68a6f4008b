package dev.meanwhile.games.plaza;

/** What everyone is told, the player who caused it included. */
interface PlazaEvent {

    record Said(String player, String text) implements PlazaEvent {}

    record Emoted(String player, PlazaCommand.Gesture emote) implements PlazaEvent {}

    record Caught(String player, String fish) implements PlazaEvent {}
}
