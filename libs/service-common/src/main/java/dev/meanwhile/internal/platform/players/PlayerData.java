package dev.meanwhile.internal.platform.players;

import java.util.UUID;

/** A bean for each feature that keeps anything about players, so that export and deletion miss nothing. */
public interface PlayerData {

    /** The name of this feature's part of an export. */
    String section();

    /** Anything that turns into JSON. */
    Object export(UUID playerId);

    /** May be called again for the same player. */
    void erase(UUID playerId);
}
