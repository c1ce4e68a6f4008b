package dev.meanwhile.sdk.internal;

import dev.meanwhile.sdk.MeanwhileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Whose progress the game holds for each slot: that of the last player to load or save it on this device. */
public final class SaveOwners {
    private record Owners(Map<String, String> bySlot) {}

    private final StateFile<Owners> file;
    private final Map<String, String> bySlot;

    public SaveOwners(Path file) {
        this.file = new StateFile<>(new Disk(), file, Owners.class);
        this.bySlot = new TreeMap<>(this.file.read().map(Owners::bySlot).orElse(Map.of()));
    }

    /** Throws if the bytes that the game is about to save are another player's. */
    public synchronized void claim(String slot, String player) {
        if (!bySlot.getOrDefault(slot, player).equals(player)) {
            throw new MeanwhileException(
                    "other_players_save",
                    "The slot " + slot + " was last used by another player on this device. Load it before you save.");
        }
        set(slot, player);
    }

    public synchronized void set(String slot, String player) {
        if (!player.equals(bySlot.put(slot, player))) {
            file.write(new Owners(bySlot));
        }
    }

    public synchronized void clear() {
        if (!bySlot.isEmpty()) {
            bySlot.clear();
            file.write(new Owners(bySlot));
        }
    }
}
