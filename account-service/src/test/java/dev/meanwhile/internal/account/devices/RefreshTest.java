package dev.meanwhile.internal.account.devices;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class RefreshTest {

    private final RunningService service = Accounts.service();
    private final Guest guest = Accounts.newGuest();

    @Test
    void parallelRefreshesAllGoOnAndThePlayerStaysSignedIn() {
        List<String> tokens = Concurrently.run(5, n -> next(guest.refreshToken()));

        assertThat(tokens).containsOnly(tokens.get(0)).doesNotContain(guest.refreshToken());
        service.clock().advance(Duration.ofMinutes(2));
        refresh(tokens.get(0)).is(200);
    }

    @Test
    void aLateRetryIsGivenTheNewestToken() {
        String third = next(next(guest.refreshToken()));

        assertThat(next(guest.refreshToken())).isEqualTo(third);
    }

    @Test
    void reuseAfterTheGracePeriodSignsOutThatDeviceAlone() {
        var credentials = Map.of("playerId", guest.id(), "guestSecret", guest.guestSecret());
        JsonNode otherDevice =
                service.anonymous().post("/v1/auth/sign-in", credentials).ok();
        String second = next(guest.refreshToken());
        service.clock().advance(Duration.ofSeconds(61));

        refresh(guest.refreshToken()).isProblem(401, "refresh_token_reused");

        refresh(second).isProblem(401, "invalid_refresh_token");
        guest.caller().post("/v1/auth/sign-out", null).isProblem(401, "signed_out");
        refresh(otherDevice.path("refreshToken").asString()).is(200);
    }

    @Test
    void aTryThatWasHeldUpPastTheGracePeriodGetsNothingAndSignsNobodyOut() {
        Caller oneCall = service.anonymous().keyed();
        var body = Map.of("refreshToken", guest.refreshToken());
        String second =
                oneCall.post("/v1/auth/refresh", body).ok().path("refreshToken").asString();
        service.clock().advance(Duration.ofSeconds(61));

        oneCall.post("/v1/auth/refresh", body).isProblem(401, "invalid_refresh_token");
        refresh(second).is(200);
        service.anonymous().keyed().post("/v1/auth/refresh", body).isProblem(401, "refresh_token_reused");
    }

    @Test
    void aSignOutIsListedForOtherServices() {
        String since = service.neighbour()
                .get("/internal/revocations")
                .ok()
                .path("next")
                .asString();

        guest.caller().post("/v1/auth/sign-out", null).is(204);

        for (String query : List.of("", "?since=" + since)) {
            assertThat(service.neighbour()
                            .get("/internal/revocations" + query)
                            .ok()
                            .findValuesAsString("subject"))
                    .contains(guest.session().deviceId().toString());
        }
    }

    @Test
    void onlyHashesAreStored() {
        String second = next(guest.refreshToken());

        List<String> rows =
                service.bean(JdbcClient.class).sql("""
                        select t::text from refresh_token t union all select d::text from device d
                        union all select s::text from guest_secret s""").query(String.class).list();
        assertThat(String.join("\n", rows))
                .contains(Sha256.of(second))
                .doesNotContain(guest.refreshToken(), second, guest.guestSecret());
    }

    private String next(String token) {
        return refresh(token).ok().path("refreshToken").asString();
    }

    private Answer refresh(String token) {
        return service.anonymous().post("/v1/auth/refresh", Map.of("refreshToken", token));
    }
}
