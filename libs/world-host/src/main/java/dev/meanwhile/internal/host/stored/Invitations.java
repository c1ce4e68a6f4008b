package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/** Who is invited to a loaded city. An invitation keeps a seat free, and the rules hear nothing until it is accepted. */
final class Invitations {
    private List<String> playerIds;

    Invitations(List<String> playerIds) {
        this.playerIds = playerIds;
    }

    List<String> playerIds() {
        return playerIds;
    }

    boolean has(String playerId) {
        return playerIds.contains(playerId);
    }

    String roleOf(World city, String playerId) {
        if (city.seat(playerId) != null) {
            return city.isOwner(playerId) ? "owner" : "builder";
        }
        return has(playerId) ? "invited" : "visitor";
    }

    void add(World city, String playerId) {
        if (city.seat(playerId) == null && !has(playerId)) {
            Refusal.unless(
                    city.seats().size() + playerIds.size() < city.type().seats(),
                    "room_full",
                    "Every seat is taken, or kept for someone who is invited.");
            Refusal.unless(city.open(), "room_closed", "This city takes no more builders.");
            playerIds = Stream.concat(playerIds.stream(), Stream.of(playerId)).toList();
        }
    }

    /** Throws the rules' {@link Refusal}, and then the invitation stands. */
    void accept(World city, Player player, Instant now) {
        if (has(player.id())) {
            city.join(player, Timeline.NOTHING, now);
            remove(player.id());
        } else if (city.seat(player.id()) == null) {
            throw Problem.forbidden(
                    "not_the_owner", "Only the city's owner invites builders, and you are not invited.");
        }
    }

    void remove(String playerId) {
        playerIds = playerIds.stream().filter(id -> !id.equals(playerId)).toList();
    }
}
