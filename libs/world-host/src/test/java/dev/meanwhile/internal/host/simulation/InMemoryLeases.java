package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.host.ownership.LeaseStore;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;

/** The table {@code replica}. */
final class InMemoryLeases {
    record Row(String url, boolean draining, LeaseStore.Load load, Instant renewedAt) {}

    private final Map<UUID, Row> rows = new TreeMap<>();
    private final InstantSource clock;

    InMemoryLeases(InstantSource clock) {
        this.clock = clock;
    }

    Optional<Row> find(UUID id) {
        return Optional.ofNullable(id).map(rows::get);
    }

    /** As the replica at this URL uses it. */
    LeaseStore storeAt(String url) {
        return new LeaseStore() {
            @Override
            public void insert(UUID id, boolean draining) {
                rows.put(id, new Row(url, draining, new Load(0, 0), clock.instant()));
            }

            @Override
            public boolean renew(UUID id, boolean draining, Load load) {
                return rows.replace(id, new Row(url, draining, load, clock.instant())) != null;
            }

            @Override
            public void delete(UUID id) {
                rows.remove(id);
            }

            @Override
            public void deleteSilentFor(Duration lease) {
                rows.values().removeIf(row -> !row.renewedAt().plus(lease).isAfter(clock.instant()));
            }

            @Override
            public Load loadOfOthers(UUID id) {
                return othersThan(id)
                        .map(Row::load)
                        .reduce(new Load(0, 0), (a, b) -> new Load(a.sockets() + b.sockets(), a.worlds() + b.worlds()));
            }

            @Override
            public Optional<String> another(UUID id, String type, int stateVersion) {
                WorldType known = Logbook.TYPES.byName().get(type);
                boolean readable = known != null && known.rules().stateVersion() >= stateVersion;
                return othersThan(id)
                        .filter(row -> readable && !row.draining())
                        .map(Row::url)
                        .findFirst();
            }
        };
    }

    private Stream<Row> othersThan(UUID id) {
        return rows.entrySet().stream().filter(row -> !row.getKey().equals(id)).map(Map.Entry::getValue);
    }
}
