package dev.meanwhile.internal.city.cities;

import dev.meanwhile.internal.host.store.InvitationRows;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Lists invitations. They are made, accepted and ended at the {@linkplain BuilderController builders' routes}. */
@RestController
class InvitationController {
    /** It has no name, which an owner learns only from a player who accepts. */
    record Sent(UUID playerId, Instant invitedAt) {}

    record Received(UUID cityId, String type, UUID ownerId, String ownerName, Instant invitedAt) {}

    /** Older ones are not dropped, or strangers could push out a friend's. */
    private static final int MOST_LISTED = 20;

    private final Cities cities;
    private final InvitationRows invitations;

    InvitationController(Cities cities, InvitationRows invitations) {
        this.cities = cities;
        this.invitations = invitations;
    }

    @GetMapping("/v1/cities/{id}/invitations")
    Page<Sent> sent(Session session, @PathVariable UUID id) {
        cities.get(id).requireOwner(session);
        return Page.all(invitations.to(id).stream()
                .map(invitation -> new Sent(invitation.playerId(), invitation.invitedAt()))
                .toList());
    }

    @GetMapping("/v1/cities/invitations")
    Page<Received> mine(Session session) {
        return ofPlayer(session.playerId());
    }

    @GetMapping("/admin/v1/cities/invitations")
    Page<Received> ofPlayer(@RequestParam UUID player) {
        return Page.all(invitations.of(player, MOST_LISTED).stream()
                .flatMap(invitation -> received(invitation).stream())
                .toList());
    }

    /** Empty if the city has just been deleted. */
    private Optional<Received> received(InvitationRows.Invitation invitation) {
        return cities.find(invitation.worldId())
                .map(city -> new Received(
                        city.id(),
                        city.type(),
                        city.ownerId(),
                        cities.ownerName(city).orElse(""),
                        invitation.invitedAt()));
    }
}
