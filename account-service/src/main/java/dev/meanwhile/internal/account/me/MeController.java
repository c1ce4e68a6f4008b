package dev.meanwhile.internal.account.me;

import dev.meanwhile.internal.account.identities.Identities;
import dev.meanwhile.internal.account.identities.Identity;
import dev.meanwhile.internal.account.players.Account;
import dev.meanwhile.internal.account.players.DisplayNames;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class MeController {
    record Me(UUID playerId, String name, Instant createdAt, boolean muted, List<Identity> identities) {}

    record Change(String name) {
        Change {
            name = DisplayNames.clean(name);
        }
    }

    private final Players players;
    private final Identities identities;

    MeController(Players players, Identities identities) {
        this.players = players;
        this.identities = identities;
    }

    @GetMapping("/v1/me")
    Me me(Session session) {
        Account account = players.require(session.playerId());
        return new Me(account.id(), account.name(), account.createdAt(), account.muted(), identities.of(account.id()));
    }

    @PatchMapping("/v1/me")
    Me change(Session session, @RequestBody Change change) {
        players.rename(session.playerId(), change.name());
        return me(session);
    }
}
