package dev.meanwhile.internal.host.neighbours;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

@Component
public class Profiles {
    private static final Logger log = LoggerFactory.getLogger(Profiles.class);

    private final AccountClient accounts;

    Profiles(AccountClient accounts) {
        this.accounts = accounts;
    }

    /** Empty for a deleted player. */
    public Optional<Player> find(WorldType type, UUID playerId) {
        try {
            return Optional.of(fetch(type, playerId));
        } catch (Problem problem) {
            if (problem.code().equals("player_not_found")) {
                return Optional.empty();
            }
            throw problem;
        }
    }

    /** Tells a world that was just loaded who its players are now. False if account-service cannot say. */
    public boolean renew(World world, Instant now) {
        try {
            for (Seat seat : List.copyOf(world.seats())) {
                String id = seat.player().id();
                Optional<Player> player = find(world.type(), UUID.fromString(id));
                if (player.isPresent()) {
                    world.update(seat, player.get(), now);
                } else if (!world.isOwner(id)) {
                    world.leave(id);
                }
            }
            return true;
        } catch (Problem unavailable) {
            log.debug("Going on with the stored profiles: {}", unavailable.getMessage());
            return false;
        }
    }

    /** With as much as this type asked to see. Blocks; throws a 404 for a deleted player. */
    public Player fetch(WorldType type, UUID playerId) {
        Profile profile = accounts.profile(playerId, type.boards());
        return new Player(
                playerId.toString(),
                profile.name(),
                type.readsBalances() ? profile.balances() : Map.of(),
                profile.scores(),
                profile.muted(),
                Options.NONE);
    }
}
