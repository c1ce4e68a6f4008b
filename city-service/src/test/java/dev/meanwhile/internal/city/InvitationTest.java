package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static dev.meanwhile.internal.testing.FakeLedger.nameOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class InvitationTest {
    private final Mayor ann = Mayor.ofTally();
    private final Mayor bob = ann.visitor();
    private final String bobsSeat = ann.path() + "/builders/" + bob.id();

    @Test
    void anInvitationShowsNoNameAndFillsNoListOfCities() {
        ann.invite(bob.id()).is(204);
        bob.connect().close();

        assertThat(items(bob, "/v1/cities")).isEmpty();
        assertThat(items(ann, ann.path() + "/builders")).hasSize(1);
        assertThat(ann.look().toString()).doesNotContain(bob.id().toString());
        assertThat(items(ann, ann.path() + "/invitations").toString())
                .contains(bob.id().toString())
                .doesNotContain(nameOf(bob.id()));
        bob.caller().get(ann.path() + "/invitations").isProblem(403, "not_the_owner");
    }

    @Test
    void itOutlastsAnUnloadAndIsAccepted() {
        ann.invite(bob.id()).is(204);
        ann.stayAway(Duration.ofMinutes(1));
        assertThat(items(bob, "/v1/cities/invitations").at("/0/ownerName").asString())
                .isEqualTo(nameOf(ann.id()));

        Concurrently.run(2, n -> bob.caller().put(bobsSeat, null).is(204));

        assertThat(items(ann, ann.path() + "/builders").at("/1/name").asString())
                .isEqualTo(nameOf(bob.id()));
        assertThat(items(bob, "/v1/cities").at("/0/ownerName").asString()).isEqualTo(nameOf(ann.id()));
        assertThat(items(bob, "/v1/cities/invitations")).isEmpty();
    }

    @Test
    void aFirstCommandAcceptsIt() {
        ann.invite(bob.id()).is(204);
        bob.command("{\"type\": \"fly\"}").isProblem(400, "unknown_command");
        assertThat(bob.look().get("role").asString()).isEqualTo("invited");

        assertThat(bob.command(ADD_ONE).ok().get("role").asString()).isEqualTo("builder");
        assertThat(ann.number("/count")).isEqualTo(1);
    }

    @Test
    void itKeepsASeatUntilItIsDeclinedOrWithdrawn() {
        for (Mayor ending : List.of(bob, ann)) {
            ann.invite(bob.id()).is(204);
            ann.invite(bob.id()).is(204);
            ann.invite(UUID.randomUUID()).isProblem(409, "room_full");

            ending.caller().delete(bobsSeat).is(204);

            bob.caller().put(bobsSeat, null).isProblem(403, "not_the_owner");
            bob.command(ADD_ONE).isProblem(403, "not_a_builder");
            assertThat(items(bob, "/v1/cities/invitations")).isEmpty();
        }
        ann.invite(UUID.randomUUID()).is(204);
    }

    @Test
    void strangersNeitherFillTheListNorPushOutAFriend() {
        ann.invite(bob.id()).is(204);
        Concurrently.run(21, n -> Mayor.ofTally().invite(bob.id()).is(204));

        assertThat(items(bob, "/v1/cities/invitations")).hasSize(20);
        bob.caller().put(bobsSeat, null).is(204);
    }

    @Test
    void aVisitorIsToldWhoseCityItIsAndOfEveryChangeOfRights() {
        assertThat(bob.look().at("/owner/name").asString()).isEqualTo(nameOf(ann.id()));
        assertThat(ann.look().get("role").asString()).isEqualTo("owner");
        try (TestSocket socket = bob.connect()) {
            ann.seat(bob);
            ann.command(ADD_ONE).ok();
            ann.caller().delete(bobsSeat).is(204);

            await().untilAsserted(() -> assertThat(socket.frames())
                    .filteredOn(frame -> frame.has("role"))
                    .extracting(frame -> frame.get("role").asString())
                    .containsExactly("visitor", "invited", "builder", "visitor"));
        }
        assertThat(items(bob, "/v1/cities")).isEmpty();
    }

    @Test
    void operatorsSeeItAndExportAndDeletionCoverIt() {
        ann.invite(bob.id()).is(204);
        assertThat(SERVICE.operator(Role.VIEWER)
                        .get(ann.adminPath())
                        .ok()
                        .at("/invited/0")
                        .asString())
                .isEqualTo(bob.id().toString());
        assertThat(SERVICE.operator(Role.VIEWER)
                        .get("/admin/v1/cities/invitations?player=" + bob.id())
                        .text())
                .contains(ann.cityId().toString());
        assertThat(SERVICE.neighbour()
                        .get("/internal/players/" + bob.id() + "/export")
                        .ok()
                        .at("/invitations/0/cityId")
                        .asString())
                .isEqualTo(ann.cityId().toString());

        bob.erase();

        assertThat(items(ann, ann.path() + "/invitations")).isEmpty();
        ann.invite(UUID.randomUUID()).is(204);
    }

    private static JsonNode items(Mayor player, String path) {
        return player.caller().get(path).ok().get("items");
    }
}
