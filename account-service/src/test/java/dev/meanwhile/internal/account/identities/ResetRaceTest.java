package dev.meanwhile.internal.account.identities;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** Each call passes its first checks, and then waits for the player's lock while a reset ends every way in. */
class ResetRaceTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest();
    private final Map<String, String> provider =
            Map.of("provider", "test", "idToken", Accounts.ISSUER.token(ann.id().toString()));

    @BeforeEach
    void letTheKeysBeFetchedAgain() {
        Accounts.ISSUER.setDown(false);
        service.clock().advance(Duration.ofSeconds(30));
    }

    @Test
    void aGuestSecretSignsNobodyIn() {
        var secret = Map.of("playerId", ann.id(), "guestSecret", ann.guestSecret());
        duringReset(() -> service.anonymous().post("/v1/auth/sign-in", secret)).isProblem(401, "invalid_credentials");
    }

    @Test
    void aProviderSignsNobodyIn() {
        ann.caller().post("/v1/me/identities", provider).is(200);
        duringReset(() -> service.anonymous().post("/v1/auth/sign-in", provider))
                .isProblem(401, "identity_not_linked");
    }

    @Test
    void noProviderIsLinked() {
        duringReset(() -> ann.caller().post("/v1/me/identities", provider)).isProblem(401, "signed_out");
    }

    @Test
    void noAddressIsLinked() {
        var login = Map.of("email", Accounts.newEmail(), "password", "a password");
        duringReset(() -> ann.caller().post("/v1/me/identities", login)).isProblem(401, "signed_out");
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /v1/me/transfer-code",
        "DELETE, /v1/me/devices",
        "DELETE, /v1/me/identities/test",
        "DELETE, /v1/me"
    })
    void theDeviceDoesNothingMore(String method, String path) {
        duringReset(() -> ann.caller().send(method, path, null)).isProblem(401, "signed_out");
    }

    private Answer duringReset(Supplier<Answer> call) {
        JdbcClient jdbc = service.bean(JdbcClient.class);
        return service.bean(TransactionTemplate.class)
                .execute(transaction -> {
                    service.bean(Players.class).lock(ann.id());
                    var waiting = jdbc.sql(
                                    "select exists (select from pg_locks where not granted and ? = any(pg_blocking_pids(pid)))")
                            .param(jdbc.sql("select pg_backend_pid()")
                                    .query(Integer.class)
                                    .single());
                    var answer = CompletableFuture.supplyAsync(call, Concurrently.OWN_THREAD);
                    await().atMost(Duration.ofSeconds(20))
                            .until(() -> waiting.query(Boolean.class).single());
                    service.bean(Devices.class).expelAll(ann.id(), null);
                    service.bean(Identities.class).removeAllButEmail(ann.id());
                    return answer;
                })
                .join();
    }
}
