package dev.meanwhile.sdk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Threads;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallsTest {
    private static final JsonObject COINS = Json.object("balances", Map.of("coins", 3));

    @AutoClose
    final FakeServer server = new FakeServer();

    @TempDir
    Path folder;

    @Test
    void fiveCallsThatFindTheTokenExpiredShareOneRefresh() {
        var allHere = new CountDownLatch(5);
        server.on("/v1/auth/refresh", call -> call.answer(200, FakeServer.tokens("ann", "second", null)));
        server.on("/v1/inventory", call -> {
            allHere.countDown();
            allHere.await(10, TimeUnit.SECONDS);
            acceptOnly("second").handle(call);
        });
        Meanwhile client = signedIn();

        var calls = Stream.generate(
                        () -> CompletableFuture.supplyAsync(client.shop()::inventory, Threads.named("call")))
                .limit(5)
                .toList();
        assertThat(calls).extracting(CompletableFuture::join).containsOnly(Map.of("coins", 3L));
        assertThat(server.calls("/v1/auth/refresh")).hasSize(1);
    }

    @Test
    void aTokenIsRenewedBeforeItIsHandedOutOnlyIfItsTimeIsUp() {
        JsonObject lasting = FakeServer.tokens("ann", "second", null);
        lasting.addProperty("expiresIn", 900);
        server.on("/v1/auth/refresh", call -> call.answer(200, lasting));

        assertThat(signedIn().account().accessToken()).isEqualTo("second");
        assertThat(signedIn().account().accessToken()).isEqualTo("second");
        assertThat(server.calls("/v1/auth/refresh")).hasSize(1);
    }

    @Test
    void aGuestWhoseRefreshTokenIsSpentComesBackBySecret() {
        server.on("/v1/inventory", acceptOnly("third"));
        server.on("/v1/auth/refresh", call -> call.problem(401, "refresh_token_reused"));
        server.on("/v1/auth/sign-in", call -> call.answer(200, FakeServer.tokens("ann", "third", null)));

        assertThat(signedIn().shop().inventory()).containsEntry("coins", 3L);
        assertThat(server.calls("/v1/auth/sign-in").get(0).json())
                .isEqualTo(Json.object("playerId", "ann", "guestSecret", "secret"));
    }

    @Test
    void aProvidersTokenSignsInItsPlayer() {
        server.on("/v1/auth/sign-in", call -> call.answer(200, FakeServer.tokens("bob", "his", null)));
        server.on("/v1/inventory", acceptOnly("his"));
        Meanwhile client = signedIn();

        assertThat(client.account().signInWithProvider("google", "signed")).isEqualTo("bob");
        assertThat(server.calls("/v1/auth/sign-in").get(0).json())
                .isEqualTo(Json.object("provider", "google", "idToken", "signed"));
        assertThat(client.shop().inventory()).containsEntry("coins", 3L);
    }

    @Test
    void aRefusedGuestIsNeverReplacedUnasked() {
        for (String path : List.of("/v1/inventory", "/v1/auth/refresh", "/v1/auth/sign-in")) {
            server.on(path, call -> call.problem(401, "invalid_credentials"));
        }
        Meanwhile client = signedIn();

        assertThatThrownBy(client.shop()::inventory).hasMessage("invalid_credentials");
        assertThat(client.account().playerId()).isEmpty();
        assertThatThrownBy(this::signedIn).hasMessage("invalid_credentials");
        assertThat(server.calls("/v1/auth/guest")).hasSize(1);
    }

    @Test
    void anOutageDuringARefreshSignsNobodyOut() {
        server.on("/v1/inventory", acceptOnly("second"));
        server.on("/v1/auth/refresh", call -> call.with("Retry-After", "60").problem(503, "unavailable"));
        Meanwhile client = signedIn();

        assertThatThrownBy(client.shop()::inventory).hasMessage("unavailable");
        assertThat(server.client(folder).open().account().playerId()).contains("ann");
    }

    @Test
    void everyTryOfAPurchaseCarriesTheSameKey() {
        server.on("/v1/shop/gem", call -> {
            switch (server.calls("/v1/shop/gem").size()) {
                case 1 -> call.problem(429, "rate_limited");
                case 2 -> call.answer(502, "<html>Bad gateway</html>");
                case 3 -> throw new IOException("The answer is lost");
                default -> call.answer(200, COINS);
            }
        });

        assertThat(signedIn().shop().buy(new Shop.Offer("gem", Map.of(), Map.of(), null)))
                .containsEntry("coins", 3L);
        assertThat(server.calls("/v1/shop/gem").stream()
                        .map(call -> call.header("Idempotency-Key"))
                        .toList())
                .hasSize(4)
                .doesNotContainNull()
                .containsOnly(server.calls("/v1/shop/gem").get(0).header("Idempotency-Key"));
    }

    @Test
    void aRefusalOrALongRetryAfterIsNotTriedAgain() {
        server.on("/v1/inventory", call -> call.with("Retry-After", "3600").problem(503, "unavailable"));
        server.on("/v1/shop", call -> call.problem(409, "refused"));
        Shop shop = signedIn().shop();

        assertThatThrownBy(shop::inventory).hasFieldOrPropertyWithValue("status", 503);
        assertThatThrownBy(shop::offers).hasFieldOrPropertyWithValue("code", "refused");
        assertThat(server.calls("/v1/inventory")).hasSize(1);
        assertThat(server.calls("/v1/shop")).hasSize(1);
    }

    @Test
    void aNameStaysOneSegmentOfThePath() {
        Cities cities = signedIn().cities();

        assertThatThrownBy(() -> cities.visit("a/b?c#d%")).hasMessage("not_found");
        assertThat(server.calls("/v1/cities/a%2Fb%3Fc%23d%25")).hasSize(1);
        assertThatThrownBy(() -> cities.visit("..")).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void aMissingRouteIsNotAnEmptySlot() {
        Saves saves = signedIn().saves();
        assertThatThrownBy(() -> saves.load("main")).hasMessage("not_found");
    }

    private static FakeServer.Route acceptOnly(String token) {
        return call -> {
            if (call.header("Authorization").equals("Bearer " + token)) {
                call.answer(200, COINS);
            } else {
                call.problem(401, "token_expired");
            }
        };
    }

    private Meanwhile signedIn() {
        Meanwhile client =
                server.client(folder).patience(Duration.ofSeconds(10)).open();
        client.account().signInAsGuest(null);
        return client;
    }
}
