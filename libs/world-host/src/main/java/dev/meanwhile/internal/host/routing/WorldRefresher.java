package dev.meanwhile.internal.host.routing;

import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.WorldRegistry;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.assets.AssetClient;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.calls.ChangePoller;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Profile;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import org.springframework.stereotype.Component;

/** Follows what changes in the other services, and tells the loaded worlds that it concerns. */
@Component
class WorldRefresher {
    private static final Duration POLL = Duration.ofMillis(250);

    private final WorldRegistry registry;
    private final ReplicaLease lease;
    private final Profiles profiles;
    private final SeatRows seats;
    private final AtomicBoolean anyStale = new AtomicBoolean();
    private final ChangePoller<Instant, Profile.Changes> players;
    private Map<UUID, Instant> profilesSeen = Map.of();

    WorldRefresher(
            WorldRegistry registry,
            ReplicaLease lease,
            Profiles profiles,
            AssetClient assetService,
            AccountClient accountService,
            SeatRows seats,
            PeriodicTasks periodicTasks) {
        this.registry = registry;
        this.lease = lease;
        this.profiles = profiles;
        this.seats = seats;
        this.players = new ChangePoller<>(accountService::changedPlayers, Profile.Changes::next, this::profilesChanged);
        var assets = new ChangePoller<Long, AssetHistory.Changes>(
                assetService::changes, AssetHistory.Changes::position, this::assetsChanged);
        periodicTasks.every(POLL, "learn of changed assets", assets::poll);
        periodicTasks.every(POLL, "fetch changed assets", this::refreshStale);
        periodicTasks.every(POLL.multipliedBy(2), "learn of changed players", this::pollProfiles);
    }

    private void assetsChanged(AssetHistory.Changes changes) {
        if (changes.everyone()) {
            registry.all().forEach(this::markStale);
        } else {
            forEachSeat(changes.players(), (world, playerId) -> markStale(world));
        }
    }

    private void markStale(HostedWorld world) {
        if (!world.type.assets().isEmpty()) {
            world.assetsChanged();
            anyStale.set(true);
        }
    }

    private void refreshStale() {
        if (anyStale.getAndSet(false)) {
            try {
                registry.all().forEach(HostedWorld::refreshAssets);
            } catch (RuntimeException e) {
                anyStale.set(true);
                throw e;
            }
        }
    }

    private void pollProfiles() {
        if (registry.all().isEmpty()) {
            // The position that the next poll gets lies some seconds back, before any world that is loaded by then.
            players.reset();
        } else {
            players.poll();
        }
    }

    private void profilesChanged(Profile.Changes changes) {
        List<UUID> fresh = changes.items().keySet().stream()
                .filter(playerId -> !Objects.equals(changes.items().get(playerId), profilesSeen.get(playerId)))
                .toList();
        forEachSeat(
                fresh,
                (world, playerId) -> profiles.find(world.type, playerId)
                        .map(Input.ProfileChanged::new)
                        .ifPresent(world::tell));
        profilesSeen = changes.items();
        registry.profilesAreBack();
    }

    private void forEachSeat(List<UUID> playerIds, BiConsumer<HostedWorld, UUID> action) {
        if (playerIds.isEmpty() || registry.all().isEmpty()) {
            return;
        }
        for (SeatRows.Occupant seat : seats.onReplica(lease.id(), playerIds)) {
            HostedWorld world = registry.get(seat.worldId());
            if (world != null) {
                action.accept(world, seat.playerId());
            }
        }
    }
}
