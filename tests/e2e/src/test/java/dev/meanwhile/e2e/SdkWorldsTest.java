package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.sdk.Cities;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class SdkWorldsTest {
    private final Platform platform = Platform.shared();

    @AutoClose
    private final Devices devices = new Devices();

    private final Meanwhile ann = devices.guest(platform.url(), "Ann");

    @Test
    void aVisitorIsInvitedAcceptsAndLeaves() {
        Meanwhile bob = devices.guest(platform.url(), "Bob");
        String town = ann.cities().mine("town").id();
        Room live = bob.cities().join(town, frame -> {});
        assertThat(bob.cities().visit(town).owner().name()).isEqualTo("Ann");

        ann.cities().invite(town, live.you());
        assertThat(ann.cities().invited(town))
                .extracting(Cities.Invited::playerId)
                .containsExactly(live.you());
        assertThat(bob.cities().invitations())
                .extracting(Cities.Invitation::ownerName)
                .containsExactly("Ann");

        bob.cities().accept(town);
        await().until(() -> live.role().equals(Optional.of("builder")));
        assertThat(ann.cities().builders(town)).extracting(Cities.Builder::name).containsExactly("Ann", "Bob");
        assertThat(bob.cities().list()).extracting(Cities.Listed::id).containsExactly(town);

        bob.cities().leave(town);
        assertThat(bob.cities().visit(town).role()).isEqualTo("visitor");
    }

    @Test
    void aFinishedGameIsListedAndOpenedAgain() {
        Room game = ann.rooms().join("airline", Rooms.Join.match().options(Map.of("computers", 1)), frame -> {});
        platform.admin().delete("/admin/v1/rooms/" + game.id()).is(204);

        assertThat(ann.rooms().finished())
                .extracting(room -> room.get("roomId").getAsString())
                .containsExactly(game.id());
        Room again = ann.rooms().join("airline", Rooms.Join.room(game.id()), frame -> {});
        assertThat(again.frame().view()).isEqualTo(game.frame().view());
    }
}
