package dev.meanwhile.internal.host.simulation;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** All that the players sent and were told in one run, and which promises were broken. */
final class History {
    enum Fate {
        UNKNOWN,
        ACKNOWLEDGED,
        REFUSED,
        /** It came by a socket that had been replaced. */
        TO_BE_IGNORED
    }

    static final class Command {
        final int entry;
        final UUID player;
        final UUID world;
        final Logbook.Kind kind;
        Fate fate = Fate.UNKNOWN;

        private Command(int entry, UUID player, UUID world, Logbook.Kind kind) {
            this.entry = entry;
            this.player = player;
            this.world = world;
            this.kind = kind;
        }

        String json() {
            return "{\"type\":\"enter\",\"entry\":" + entry + ",\"kind\":\""
                    + kind.name().toLowerCase(Locale.ROOT) + "\"}";
        }

        @Override
        public String toString() {
            return "command " + entry + " (" + kind + ")";
        }
    }

    private record Line(long nanos, String text) {}

    private final EventQueue events;
    private final List<Command> commands = new ArrayList<>();
    private final Map<UUID, List<Integer>> longestViews = new LinkedHashMap<>();
    private final List<Line> trace = new ArrayList<>();
    private final Set<String> findings = new LinkedHashSet<>();
    private final Set<Fault> faults = EnumSet.noneOf(Fault.class);

    History(EventQueue events) {
        this.events = events;
    }

    Command newCommand(UUID player, UUID world, Logbook.Kind kind) {
        var command = new Command(commands.size(), player, world, kind);
        commands.add(command);
        return command;
    }

    void settle(Command command, Fate fate) {
        note(command + " is " + fate);
        if (command.fate != Fate.UNKNOWN && command.fate != fate) {
            broken("two answers: " + command + " was " + command.fate + " and then " + fate);
        }
        command.fate = fate;
    }

    /** Of any two views of a world, one must continue the other. */
    void shown(UUID world, List<Integer> entries) {
        List<Integer> longest = longestViews.getOrDefault(world, List.of());
        int common = Math.min(longest.size(), entries.size());
        if (!longest.subList(0, common).equals(entries.subList(0, common))) {
            broken("lost: players saw two histories of " + world);
        }
        if (entries.size() > longest.size()) {
            longestViews.put(world, entries);
        }
    }

    void fault(Fault fault, String what) {
        faults.add(fault);
        note(fault + " " + what);
    }

    void broken(String finding) {
        if (findings.add(finding)) {
            note("BROKEN " + finding);
        }
    }

    void note(String text) {
        trace.add(new Line(events.nanos(), text));
    }

    /** A command's entry is its index here. */
    List<Command> commands() {
        return commands;
    }

    Map<UUID, List<Integer>> longestViews() {
        return longestViews;
    }

    Set<Fault> faults() {
        return faults;
    }

    List<String> findings() {
        return List.copyOf(findings);
    }

    List<String> trace() {
        return trace.stream()
                .map(line -> String.format(Locale.ROOT, "%8.3f %s", line.nanos() / 1e9, line.text()))
                .toList();
    }
}
