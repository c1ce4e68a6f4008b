package dev.meanwhile.internal.host.simulation;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Compares what the players were told with what is stored, once a run has come to rest. */
final class Promises {
    private final History history;
    private final Map<UUID, List<Integer>> stored;

    /** @param stored the entries of each stored world */
    Promises(History history, Map<UUID, List<Integer>> stored) {
        this.history = history;
        this.stored = stored;
    }

    void checkWorlds() {
        stored.forEach((world, entries) -> {
            if (history.longestViews().getOrDefault(world, List.of()).size() > entries.size()) {
                history.broken("lost: players saw more of " + world + " than is stored");
            }
            history.shown(world, entries);
        });
        history.longestViews().values().forEach(this::checkApplied);
        for (History.Command command : history.commands()) {
            if (command.fate == History.Fate.ACKNOWLEDGED && stored.containsKey(command.world) && !isStored(command)) {
                history.broken("lost: " + command + " was acknowledged");
            }
        }
    }

    /** A live room's last payments may be lost with it, but each is then given back together with what it earned. */
    void checkBalances(UUID player, long bricksSpent, long stars) {
        long least = 0;
        long most = 0;
        for (History.Command command : history.commands()) {
            if (command.player.equals(player) && command.kind == Logbook.Kind.PAID) {
                boolean live = !stored.containsKey(command.world);
                least += !live && isStored(command) ? 1 : 0;
                most += (live ? command.fate != History.Fate.REFUSED : isStored(command)) ? 1 : 0;
            }
        }
        if (bricksSpent != stars || stars < least || stars > most) {
            history.broken("wrong balances: %s paid %d bricks and has %d stars, for %d to %d commands"
                    .formatted(player, bricksSpent, stars, least, most));
        }
    }

    private void checkApplied(List<Integer> entries) {
        var seen = new HashSet<Integer>();
        for (int entry : entries) {
            History.Command command = history.commands().get(entry);
            if (!seen.add(entry)) {
                history.broken("applied twice: " + command);
            } else if (command.fate == History.Fate.REFUSED) {
                history.broken("refused and applied: " + command);
            } else if (command.fate == History.Fate.TO_BE_IGNORED) {
                String where = stored.containsKey(command.world) ? "stored world" : "live room";
                history.broken("a " + where + " applied a replaced socket's " + command);
            }
        }
    }

    private boolean isStored(History.Command command) {
        return stored.get(command.world).contains(command.entry);
    }
}
