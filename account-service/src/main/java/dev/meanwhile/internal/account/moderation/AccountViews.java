package dev.meanwhile.internal.account.moderation;

import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.identities.Identities;
import dev.meanwhile.internal.account.identities.Identity;
import dev.meanwhile.internal.account.players.Account;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** All that the account itself holds, for operators and for the player's export. It has no secret and no hash. */
@Component
class AccountViews implements PlayerData {
    record Mute(@Nullable Instant until) {}

    record AccountView(
            UUID id,
            String name,
            Instant createdAt,
            Account.@Nullable Ban ban,
            @Nullable Mute mute,
            List<Identity> identities,
            List<Devices.Device> devices) {}

    private final Players players;
    private final Identities identities;
    private final Devices devices;
    private final Clock clock;

    AccountViews(Players players, Identities identities, Devices devices, Clock clock) {
        this.players = players;
        this.identities = identities;
        this.devices = devices;
        this.clock = clock;
    }

    AccountView of(UUID playerId) {
        Account account = players.require(playerId);
        return new AccountView(
                playerId,
                account.name(),
                account.createdAt(),
                account.banAt(clock.instant()),
                account.muted() ? new Mute(account.mutedUntil()) : null,
                identities.of(playerId),
                devices.of(playerId));
    }

    @Override
    public String section() {
        return "account";
    }

    @Override
    public Object export(UUID playerId) {
        return players.exists(playerId) ? of(playerId) : Map.of();
    }

    @Override
    public void erase(UUID playerId) {
        // These rows went with the player's own, which is deleted before any erasure is sent.
    }
}
