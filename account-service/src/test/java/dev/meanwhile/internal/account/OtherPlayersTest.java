package dev.meanwhile.internal.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.repair.Programs;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.ApiDescription;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Walks the player routes whose path names something that a player owns. A new kind of thing fails until added. */
class OtherPlayersTest {
    private static final List<String> SHARED_BY_ALL = List.of("{board}", "{offer}");

    static Stream<Arguments> routes() {
        return ApiDescription.routes().stream()
                .filter(route -> route.service().equals(Service.ACCOUNT.id())
                        && route.access().equals("player"))
                .filter(route ->
                        route.path().contains("{") && SHARED_BY_ALL.stream().noneMatch(route.path()::contains))
                .map(route -> Arguments.of(route.method(), route.path()));
    }

    @ParameterizedTest
    @MethodSource("routes")
    void aCallThatWorksForTheOwnerFindsNothingForAnother(String method, String route) {
        Accounts.ISSUER.setDown(false);
        Accounts.service().clock().advance(Duration.ofSeconds(30));
        Guest ann = Accounts.newGuest();
        String idToken = Accounts.ISSUER.token(ann.id().toString());
        ann.caller()
                .post("/v1/me/identities", Map.of("provider", "test", "idToken", idToken))
                .is(200);
        Saver saver = new Saver(ann.id(), ann::caller, "/v1/saves/main").saves("winner");
        String path = route.replace("{slot}", "main")
                .replace("{version}", "1")
                .replace(
                        "{conflictId}",
                        saver.create("loser").json().path("conflictId").asString())
                .replace("{provider}", "test")
                .replace("/devices/{id}", "/devices/" + ann.session().deviceId());
        Object body = body(method, path);

        Answer another = Accounts.newGuest().caller().with("If-Match", "\"1\"").send(method, path, body);

        if (another.status() == 200) {
            assertThat(another.json().path("items")).hasToString("[]");
        } else {
            assertThat(another.status()).isEqualTo(method.equals("PUT") ? 412 : 404);
        }
        assertThat(saver.versions()).containsExactly(1L);
        assertThat(ann.caller()
                        .with("If-Match", "\"1\"")
                        .send(method, path, body)
                        .status())
                .isBetween(200, 204);
    }

    private static Object body(String method, String path) {
        return switch (method) {
            case "PUT" -> "newer";
            case "POST" ->
                path.endsWith("/repair") ? Map.of("repairer", Programs.install("cat; printf +")) : Map.of("version", 1);
            default -> null;
        };
    }
}
