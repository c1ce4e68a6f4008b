package dev.meanwhile.internal.launcher.load;

import java.util.List;

/** What bots do unless told otherwise. */
enum Scenario {
    PONG("pong", 5),
    PLAZA("plaza", 0.5, "{\"type\":\"move\",\"x\":<0..800>,\"y\":<0..480>}"),
    CITY(
            "town",
            0.2,
            "{\"type\":\"road\",\"x\":<0..15>,\"y\":<0..7>}",
            "{\"type\":\"build\",\"building\":\"house\",\"x\":<0..15>,\"y\":<0..7>}",
            "{\"type\":\"demolish\",\"x\":<0..15>,\"y\":<0..7>}"),
    SAVES("", 0.2),
    SYNC("", 0.1),
    /** A studio's own room, which needs a type and commands. */
    ROOM("", 1);

    final String type;
    final double actionsPerSecond;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> commands;

    Scenario(String type, double actionsPerSecond, String... commands) {
        this.type = type;
        this.actionsPerSecond = actionsPerSecond;
        this.commands = List.of(commands);
    }
}
