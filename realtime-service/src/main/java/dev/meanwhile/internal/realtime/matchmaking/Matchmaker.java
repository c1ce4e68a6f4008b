package dev.meanwhile.internal.realtime.matchmaking;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.running.Founder;
import dev.meanwhile.internal.host.running.Request;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.HashSet;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The database decides who tries which room; the room has the last word, and a player it turns down tries the next. */
@Component
class Matchmaker {
    record Joined(UUID roomId, String code, String url) {}

    private static final int ROOMS_TRIED = 8;

    private final Vacancies vacancies;
    private final SeatRows seats;
    private final Founder founder;
    private final Worlds worlds;
    private final TransactionTemplate transactions;

    Matchmaker(Vacancies vacancies, SeatRows seats, Founder founder, Worlds worlds, TransactionTemplate transactions) {
        this.vacancies = vacancies;
        this.seats = seats;
        this.founder = founder;
        this.worlds = worlds;
        this.transactions = transactions;
    }

    Joined match(Blueprint type, Player player, Request.Device device) {
        if (type.privateIf().test(player)) {
            return openPrivate(type, player, device);
        }
        Pool pool = poolOf(type, player);
        UUID playerId = UUID.fromString(player.id());
        var refused = new HashSet<UUID>();
        while (true) {
            Supplier<Optional<Vacancies.Place>> vacancy = () -> vacancies.reserve(pool, playerId, refused);
            Vacancies.Place place = inTransaction(vacancy).orElseGet(() -> {
                // Starting a room can wait for assets, so it is done outside the pool's lock and may prove needless.
                World fresh = founder.start(type, player);
                return inTransaction(() -> vacancy.get().orElseGet(() -> open(fresh, pool, false, player)));
            });
            try {
                return enter(place.id(), place.code(), player, true, device);
            } catch (Problem problem) {
                seats.cancel(place.id(), playerId);
                refused.add(place.id());
                if (refused.size() == ROOMS_TRIED) {
                    throw problem;
                }
            }
        }
    }

    Joined openPrivate(Blueprint type, Player player, Request.Device device) {
        Pool pool = poolOf(type, player);
        World fresh = founder.start(type, player);
        Vacancies.Place place = inTransaction(() -> open(fresh, pool, true, player));
        return enter(place.id(), place.code(), player, true, device);
    }

    Joined enter(UUID roomId, String code, Player player, boolean seat, Request.Device device) {
        return new Joined(roomId, code, worlds.admit(roomId, player, seat, device));
    }

    private Vacancies.Place open(World fresh, Pool pool, boolean isPrivate, Player player) {
        return vacancies.list(
                founder.establish(fresh), pool, isPrivate, fresh.type().seats(), player.options());
    }

    private <T> T inTransaction(Supplier<T> work) {
        return requireNonNull(transactions.execute(transaction -> work.get()));
    }

    private static Pool poolOf(Blueprint type, Player player) {
        return new Pool(type.name(), type.pool().apply(player));
    }
}
