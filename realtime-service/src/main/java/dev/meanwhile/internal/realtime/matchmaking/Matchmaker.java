package dev.meanwhile.internal.realtime.matchmaking;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.routing.WorldFactory;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.realtime.rooms.Room;
import java.util.HashSet;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The database decides who tries which room; the room has the last word, and a player it turns down tries the next. */
@Component
class Matchmaker {
    record Joined(UUID roomId, String code, String url) {}

    private static final int ROOMS_TRIED = 8;

    private final Vacancies vacancies;
    private final RoomQuota quota;
    private final SeatRows seats;
    private final WorldFactory factory;
    private final WorldRouter worlds;
    private final Idempotency idempotency;
    private final TransactionTemplate transactions;

    Matchmaker(
            Vacancies vacancies,
            RoomQuota quota,
            SeatRows seats,
            WorldFactory factory,
            WorldRouter worlds,
            Idempotency idempotency,
            TransactionTemplate transactions) {
        this.vacancies = vacancies;
        this.quota = quota;
        this.seats = seats;
        this.factory = factory;
        this.worlds = worlds;
        this.idempotency = idempotency;
        this.transactions = transactions;
    }

    /** @param key matters only if the player gets a private room, since a retry finds a public seat by itself */
    Joined match(WorldType type, Player player, Input.Device device, @Nullable IdempotencyKey key) {
        if (type.privateIf().test(player)) {
            return openPrivate(type, player, device, key);
        }
        Pool pool = poolOf(type, player);
        UUID playerId = UUID.fromString(player.id());
        var refused = new HashSet<UUID>();
        while (true) {
            Supplier<Optional<Vacancies.RoomRef>> vacancy = () -> {
                RoomQuota.Held held = quota.lock(playerId);
                Optional<Vacancies.RoomRef> found = vacancies.reserve(pool, playerId, refused);
                held.checkRoomFor(found.map(Vacancies.RoomRef::id).orElse(null));
                return found;
            };
            Vacancies.RoomRef room = inTransaction(vacancy).orElseGet(() -> {
                // Starting a room can wait for assets, so it is done outside the pool's lock and may prove needless.
                World fresh = factory.start(type, player);
                return inTransaction(() -> vacancy.get().orElseGet(() -> open(fresh, pool, false, player)));
            });
            try {
                return takeSeat(room, player, device);
            } catch (Problem problem) {
                refused.add(room.id());
                if (refused.size() == ROOMS_TRIED) {
                    throw problem;
                }
            }
        }
    }

    Joined openPrivate(WorldType type, Player player, Input.Device device, @Nullable IdempotencyKey key) {
        Pool pool = poolOf(type, player);
        World fresh = factory.start(type, player);
        Vacancies.RoomRef room = idempotency.once(key, Vacancies.RoomRef.class, () -> {
            quota.lock(UUID.fromString(player.id())).checkRoomFor(null);
            return open(fresh, pool, true, player);
        });
        return takeSeat(room, player, device);
    }

    Joined enter(Room room, Player player, Input.Device device) {
        if (room.finishedAt() == null) {
            UUID playerId = UUID.fromString(player.id());
            transactions.executeWithoutResult(transaction -> {
                quota.lock(playerId).checkRoomFor(room.roomId());
                vacancies.reserve(room.roomId(), playerId);
            });
        }
        return takeSeat(new Vacancies.RoomRef(room.roomId(), room.code()), player, device);
    }

    Joined watch(Room room, Player player, Input.Device device) {
        return new Joined(room.roomId(), room.code(), worlds.admit(room.roomId(), player, false, device));
    }

    private Joined takeSeat(Vacancies.RoomRef room, Player player, Input.Device device) {
        try {
            return new Joined(room.id(), room.code(), worlds.admit(room.id(), player, true, device));
        } catch (Problem problem) {
            seats.cancel(room.id(), UUID.fromString(player.id()));
            throw problem;
        }
    }

    private Vacancies.RoomRef open(World fresh, Pool pool, boolean isPrivate, Player player) {
        return vacancies.list(
                factory.establish(fresh), pool, isPrivate, fresh.type().seats(), player.options());
    }

    private <T> T inTransaction(Supplier<T> work) {
        return requireNonNull(transactions.execute(transaction -> work.get()));
    }

    private static Pool poolOf(WorldType type, Player player) {
        return new Pool(type.name(), type.pool().apply(player));
    }
}
