package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static dev.meanwhile.internal.gateway.TestGateway.callFrom;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.gateway.TestGateway.Reply;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import java.net.http.HttpResponse;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Sinks;

class LimitsTest {

    @BeforeEach
    void reset() {
        TestGateway.reset();
    }

    @Test
    void aBusyPlayerIsLimitedAndTheirClassmateIsNot() {
        String busy = newPlayer();
        Reply refusal = firstRefusal(TestGateway.CALLS_PER_PLAYER, attempt -> call("GET /v1/me", busy));
        assertThat(refusal.problem(429, "rate_limited")).contains("one player is 10 a minute");
        assertThat(refusal.head()).containsPattern("Retry-After: [1-6]");
        assertThat(call("GET /v1/me", newPlayer()).status()).isEqualTo(200);
        assertThat(call("GET /v1/blobs/x", busy).status()).isEqualTo(200);
    }

    @Test
    void signInsCountByAddressWhateverTheClientClaims() {
        Reply refusal = firstRefusal(
                TestGateway.SIGN_INS,
                attempt -> callFrom(
                        "127.0.0.3",
                        "POST /v1/%61uth/guest",
                        newPlayer(),
                        "X-Forwarded-For: 192.0.2." + attempt % 256));
        assertThat(refusal.problem(429, "rate_limited")).contains("sign-ins");
        assertThat(callFrom("127.0.0.4", "POST /v1/auth/guest").status()).isEqualTo(200);
        assertThat(callFrom("127.0.0.3", "GET /v1/me", newPlayer()).status()).isEqualTo(200);
    }

    @Test
    void anIpv6NetworkIsOneAddress() {
        firstRefusal(
                        TestGateway.SIGN_INS,
                        attempt ->
                                callFrom("127.0.0.2", "POST /v1/auth/guest", "X-Forwarded-For: 2001:db8:7::" + attempt))
                .problem(429, "rate_limited");
    }

    @Test
    void onePlayerHoldsOnlyAShareOfTheOpenCalls() {
        String slow = newPlayer();
        whileOpen(TestGateway.OPEN_PER_PLAYER, i -> call("GET /v1/me?held", slow), () -> {
            assertThat(call("GET /v1/me", slow).problem(429, "rate_limited")).contains("player may have 3 calls open");
            assertThat(call("GET /v1/me", newPlayer()).status()).isEqualTo(200);
        });
        assertThat(call("GET /v1/me", slow).status()).isEqualTo(200);
    }

    @Test
    void soDoesAnAddressWithNoToken() {
        whileOpen(
                TestGateway.OPEN_PER_ADDRESS,
                i -> callFrom("127.0.0.5", i % 2 == 0 ? "GET /v1/me?held" : "GET /v1/city?held"),
                () -> {
                    assertThat(callFrom("127.0.0.5", "GET /v1/me").problem(429, "rate_limited"))
                            .contains("address may have 8");
                    assertThat(callFrom("127.0.0.5", "GET /v1/me", newPlayer()).status())
                            .isEqualTo(200);
                });
    }

    @Test
    void aStuckServiceIsShedAndRecovers() {
        Sinks.Empty<Void> release = Sinks.empty();
        TestGateway.behaviour =
                (request, response) -> request.uri().equals("/v1/city") ? release.asMono() : response.send();
        var waiting = Stream.generate(() -> TestGateway.HTTP.sendAsync(
                        TestGateway.request("/v1/city").build(), HttpResponse.BodyHandlers.discarding()))
                .limit(TestGateway.CALLS_IN_FLIGHT)
                .toList();
        await().until(() -> TestGateway.seen.size() == TestGateway.CALLS_IN_FLIGHT);

        call("GET /v1/city").problem(503, "overloaded");
        assertThat(call("GET /v1/me").status()).isEqualTo(200);

        release.tryEmitEmpty();
        waiting.forEach(CompletableFuture::join);
        await().until(() -> TestGateway.gauge("meanwhile.gateway.calls.in.flight") == 0);
        assertThat(call("GET /v1/city").status()).isEqualTo(200);
    }

    private static void whileOpen(int calls, IntFunction<Reply> call, Runnable check) {
        Sinks.Empty<Void> release = Sinks.empty();
        TestGateway.behaviour =
                (request, response) -> request.uri().endsWith("?held") ? release.asMono() : response.send();
        var open = IntStream.range(0, calls)
                .mapToObj(i -> CompletableFuture.supplyAsync(() -> call.apply(i), task -> new Thread(task).start()))
                .toList();
        try {
            await().until(() -> TestGateway.seen.size() == calls);
            check.run();
        } finally {
            release.tryEmitEmpty();
        }
        open.forEach(CompletableFuture::join);
        await().until(() -> TestGateway.gauge("meanwhile.gateway.calls.in.flight") == 0);
    }

    /** The bucket refills while it is emptied, so the refusal may come a little after the limit, but never before. */
    private static Reply firstRefusal(int limit, IntFunction<Reply> attempt) {
        for (int i = 0; i < limit * 3; i++) {
            Reply reply = attempt.apply(i);
            if (reply.status() != 200) {
                assertThat(i).isGreaterThanOrEqualTo(limit);
                return reply;
            }
        }
        throw new AssertionError("Nothing was refused");
    }

    private static String newPlayer() {
        var session = new Session(UUID.randomUUID(), UUID.randomUUID(), Instant.now());
        return "Authorization: Bearer "
                + TestGateway.CONTEXT.getBean(AccessTokens.class).issue(session);
    }
}
