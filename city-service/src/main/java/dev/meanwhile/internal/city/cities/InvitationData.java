package dev.meanwhile.internal.city.cities;

import dev.meanwhile.internal.host.routing.PlayerEraser;
import dev.meanwhile.internal.host.store.InvitationRows;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
class InvitationData implements PlayerData {
    private record Exported(UUID cityId, Instant invitedAt) {}

    private final InvitationRows invitations;
    private final PlayerEraser eraser;

    InvitationData(InvitationRows invitations, PlayerEraser eraser) {
        this.invitations = invitations;
        this.eraser = eraser;
    }

    @Override
    public String section() {
        return "invitations";
    }

    @Override
    public Object export(UUID playerId) {
        return allOf(playerId).stream()
                .map(invitation -> new Exported(invitation.worldId(), invitation.invitedAt()))
                .toList();
    }

    @Override
    public void erase(UUID playerId) {
        allOf(playerId).forEach(invitation -> eraser.erase(invitation.worldId(), playerId));
        invitations.forget(playerId);
    }

    private List<InvitationRows.Invitation> allOf(UUID playerId) {
        return invitations.of(playerId, Integer.MAX_VALUE);
    }
}
