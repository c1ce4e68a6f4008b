package dev.meanwhile.internal.city.cities;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.routing.WorldFactory;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Whose city is which. */
@Component
public class Cities {
    public record City(UUID id, String type, UUID ownerId) {
        void requireOwner(Session session) {
            if (!ownerId.equals(session.playerId())) {
                throw Problem.forbidden("not_the_owner", "Only the city's owner manages its builders.");
            }
        }
    }

    private static final String SELECT = "select id, type, city.player_id as owner_id from city ";

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final WorldTypes types;
    private final Profiles profiles;
    private final WorldFactory factory;
    private final String defaultType;

    Cities(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            WorldTypes types,
            Profiles profiles,
            WorldFactory factory,
            CitySettings settings) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.types = types;
        this.profiles = profiles;
        this.factory = factory;
        Set<String> names = types.byName().keySet();
        defaultType = names.contains(settings.defaultType())
                ? settings.defaultType()
                : names.stream().findFirst().orElse(settings.defaultType());
    }

    public City get(UUID id) {
        return find(id).orElseThrow(types::notFound);
    }

    Optional<City> find(UUID id) {
        return jdbc.sql(SELECT + "where id = ?").param(id).query(City.class).optional();
    }

    /** Empty if account-service cannot say, or the owner has just been deleted. */
    Optional<String> ownerName(City city) {
        try {
            return Optional.of(profiles.fetch(typeOf(city), city.ownerId()).name());
        } catch (Problem unavailable) {
            return Optional.empty();
        }
    }

    public WorldType typeOf(City city) {
        return types.get(city.type());
    }

    /** Those that the player owns or builds in. */
    public List<City> of(UUID playerId) {
        return jdbc.sql(SELECT + "join seat on world_id = id where seat.player_id = ? and " + SeatRows.TAKEN
                        + " order by taken_at, id")
                .param(playerId)
                .query(City.class)
                .list();
    }

    UUID findOrFound(UUID playerId, @Nullable String typeName) {
        WorldType type = types.get(requireNonNullElse(typeName, defaultType));
        return find(playerId, type).orElseGet(() -> found(playerId, type));
    }

    private Optional<UUID> find(UUID playerId, WorldType type) {
        return jdbc.sql(SELECT + "where player_id = ? and type = ?")
                .params(playerId, type.name())
                .query(City.class)
                .optional()
                .map(City::id);
    }

    private UUID found(UUID playerId, WorldType type) {
        World world = factory.start(type, profiles.fetch(type, playerId));
        try {
            return requireNonNull(transactions.execute(transaction -> {
                UUID id = factory.establish(world);
                jdbc.sql("insert into city values (?, ?, ?)")
                        .params(id, playerId, type.name())
                        .update();
                return id;
            }));
        } catch (DuplicateKeyException foundedMeanwhile) {
            return find(playerId, type).orElseThrow(types::notFound);
        }
    }
}
