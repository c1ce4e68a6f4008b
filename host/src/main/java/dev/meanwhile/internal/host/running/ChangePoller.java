package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.calls.Neighbours;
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
class ChangePoller {
    private static final Duration POLL = Duration.ofMillis(250);

    private final Host host;
    private final Neighbours neighbours;
    private final SeatRows seats;
    private final AtomicBoolean anyStale = new AtomicBoolean();
    private String assetsQuery = "";
    private String profilesQuery = "";
    private Map<UUID, Instant> profilesSeen = Map.of();

    ChangePoller(Host host, Neighbours neighbours, SeatRows seats, Chores chores) {
        this.host = host;
        this.neighbours = neighbours;
        this.seats = seats;
        chores.every(POLL, "learn of changed assets", this::pollAssets);
        chores.every(POLL, "fetch changed assets", this::refreshStale);
        chores.every(POLL.multipliedBy(2), "learn of changed players", this::pollProfiles);
    }

    private void pollAssets() {
        var changes =
                neighbours.get(Service.ASSET, "/internal/assets/changes" + assetsQuery, AssetHistory.Changes.class);
        if (changes.everyone()) {
            host.loaded().all().forEach(this::markStale);
        } else {
            forEachSeat(changes.players(), (world, playerId) -> markStale(world));
        }
        assetsQuery = "?after=" + changes.position();
    }

    /** A stored world fetches before it next moves, so only one that is being watched is in a hurry. */
    private void markStale(HostedWorld world) {
        if (!world.type.assets().isEmpty()) {
            world.staleFiles = true;
            anyStale.set(true);
            if (world.watched) {
                world.wake();
            }
        }
    }

    private void refreshStale() {
        if (anyStale.getAndSet(false)) {
            try {
                host.loaded().all().stream().filter(world -> world.staleFiles).forEach(HostedWorld::refreshFiles);
            } catch (RuntimeException e) {
                anyStale.set(true);
                throw e;
            }
        }
    }

    private void pollProfiles() {
        if (host.loaded().all().isEmpty()) {
            // The position that the next poll gets lies some seconds back, before any world that is loaded by then.
            profilesQuery = "";
            return;
        }
        var changes =
                neighbours.get(Service.ACCOUNT, "/internal/players/changed" + profilesQuery, Profile.Changes.class);
        List<UUID> fresh = changes.items().keySet().stream()
                .filter(playerId -> !Objects.equals(changes.items().get(playerId), profilesSeen.get(playerId)))
                .toList();
        forEachSeat(
                fresh,
                (world, playerId) -> host.profiles().find(world.type, playerId).ifPresent(world::profileChanged));
        profilesSeen = changes.items();
        profilesQuery = "?since=" + changes.next();
        List.copyOf(host.loaded().lackingProfiles()).forEach(StoredWorld::renewProfiles);
    }

    private void forEachSeat(List<UUID> playerIds, BiConsumer<HostedWorld, UUID> action) {
        if (playerIds.isEmpty() || host.loaded().all().isEmpty()) {
            return;
        }
        for (SeatRows.Occupant seat : seats.onReplica(host.replica().id(), playerIds)) {
            HostedWorld world = host.loaded().get(seat.worldId());
            if (world != null) {
                action.accept(world, seat.playerId());
            }
        }
    }
}
