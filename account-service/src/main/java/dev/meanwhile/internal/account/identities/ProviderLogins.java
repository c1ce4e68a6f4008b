package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.devices.SignedIn;
import dev.meanwhile.internal.account.players.Players;
import java.util.Optional;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Signs in a player who has proved an identity at a provider. */
@Component
public class ProviderLogins {
    private final Players players;
    private final Identities identities;
    private final Devices devices;

    ProviderLogins(Players players, Identities identities, Devices devices) {
        this.players = players;
        this.identities = identities;
        this.devices = devices;
    }

    /** Empty if nobody has linked it. It is read again under the lock, since a reset may just have unlinked it. */
    @Transactional
    public Optional<SignedIn> signIn(String provider, String subject, String deviceName) {
        Optional<UUID> owner = identities.owner(provider, subject).filter(players::lockIfPresent);
        return owner.equals(identities.owner(provider, subject))
                ? owner.map(playerId -> devices.signIn(playerId, deviceName))
                : Optional.empty();
    }
}
