package dev.meanwhile.internal.testing.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.vitals.Vitals;
import dev.meanwhile.internal.platform.web.RequestIds;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.StubServices;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlatformTest {

    private final RunningService service = RunningService.shared(Service.CITY, SampleService.class);
    private final Session session = service.newSession();
    private final Caller player = service.as(session);

    @Test
    void badBodiesNameTheirCause() {
        Caller keyed = player.keyed();
        keyed.post("/v1/gifts", "{").isProblem(400, "malformed_json");
        keyed.post("/v1/gifts", "").isProblem(400, "malformed_json");
        assertThat(keyed.post("/v1/gifts", "{\"coins\": 1, \"gems\": 2}").isProblem(400, "unknown_field"))
                .contains("gems");
        assertThat(keyed.post("/v1/gifts", "{}").isProblem(400, "invalid_field"))
                .contains("coins");
        keyed.with("Content-Type", "text/plain").post("/v1/gifts", "{}").isProblem(415, "unsupported_media_type");
        player.post("/v1/gifts", "{\"coins\": 1}").isProblem(400, "idempotency_key_required");
        player.get("/v1/gifts").isProblem(405, "method_not_allowed");
        player.get("/v1/city?type=x").isProblem(400, "invalid_parameter");
        player.get("/v1/city?type=%ff").isProblem(400, "invalid_parameter");
    }

    @Test
    void anOversizedBodyIsRefusedWhetherOrNotItDeclaresItsLength() {
        byte[] large = (" ".repeat(2 << 20) + "{}").getBytes(UTF_8);
        for (Object body : List.of(large, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(large)))) {
            assertThat(player.keyed().post("/v1/gifts", body).isProblem(413, "too_large"))
                    .contains("1 MiB");
        }
    }

    @Test
    void aTokenCountsOnlyForItsPurposeAndItsLifetime() {
        service.neighbour().post("/v1/gifts", "{}").isProblem(401, "invalid_token");
        player.post("/admin/v1/gifts", "{}").isProblem(403, "operators_only");
        service.operator(Role.VIEWER).post("/admin/v1/gifts", "{}").isProblem(403, "role_too_weak");
        service.clock().advance(AccessTokens.LIFETIME.plusSeconds(1));
        player.post("/v1/gifts", "{}").isProblem(401, "token_expired");
    }

    @Test
    void aRotatedSecretSignsNobodyOut() {
        String next = "n".repeat(32);
        try (var told = service.replica("meanwhile.previous-secrets=" + next);
                var swapped = service.replica(
                        "meanwhile.secret=" + next, "meanwhile.previous-secrets=" + RunningService.SECRET)) {
            // Halfway through the swap, each accepts what the other signs.
            for (List<RunningService> pair : List.of(List.of(told, swapped), List.of(swapped, told))) {
                String other = pair.get(1).url();
                new Caller(other, pair.get(0).as(session).keyed().headers())
                        .post("/v1/gifts", "{\"coins\": 1}")
                        .is(200);
                new Caller(other, pair.get(0).neighbour().headers())
                        .get(Vitals.PATH + "?since=" + Instant.EPOCH)
                        .is(200);
            }
            new Caller(service.url(), swapped.as(session).keyed().headers())
                    .post("/v1/gifts", "{\"coins\": 1}")
                    .is(401);
        }
    }

    @Test
    void aRouteUnderAnUnknownPrefixIsDeniedToEveryone() {
        for (Caller caller : List.of(service.anonymous(), service.as(session), service.admin())) {
            for (String path : List.of("/v2/secret", "/secret", "/error")) {
                caller.get(path).isProblem(403, "forbidden");
            }
        }
    }

    @Test
    void aBanSpreadsByPoll() {
        var ban = new Revocation(
                session.playerId(),
                Revocation.Reason.BANNED,
                service.clock().instant().plusSeconds(9));
        service.neighbours().on("/internal/revocations", call -> new Revocation.Changes(List.of(ban), Instant.EPOCH));

        await().untilAsserted(() -> player.post("/v1/gifts", "{}").isProblem(403, "banned"));
    }

    @Test
    void racingRetriesHappenOnceAndTheirEffectCarriesTheRequestId() {
        Caller retrying = player.keyed().with(RequestIds.HEADER, "journey-1");

        Set<String> results = IntStream.range(0, 8)
                .parallel()
                .mapToObj(i ->
                        retrying.post("/v1/gifts", "{\"coins\": 5}").is(200).text())
                .collect(Collectors.toSet());

        assertThat(results).hasSize(1);
        retrying.post("/v1/gifts", "{\"coins\": 6}").isProblem(422, "idempotency_key_reused");
        await().untilAsserted(() -> assertThat(awards())
                .singleElement()
                .extracting(StubServices.Call::requestId)
                .isEqualTo("journey-1"));
    }

    @Test
    void anOptionalKeyCountsOnlyWhenItIsSent() {
        for (Caller keyless : List.of(player, player.with("Idempotency-Key", ""))) {
            assertThat(keyless.post("/v1/numbers", null).ok())
                    .isNotEqualTo(keyless.post("/v1/numbers", null).ok());
        }
        Caller retrying = player.with("Idempotency-Key", "k".repeat(200));
        assertThat(retrying.post("/v1/numbers", null).ok())
                .isEqualTo(retrying.post("/v1/numbers", null).ok());
    }

    @Test
    void aKeyThatIsTooLongIsCalledSo() {
        Caller caller = player.with("Idempotency-Key", "k".repeat(201));
        assertThat(caller.post("/v1/gifts", "{\"coins\": 1}").isProblem(400, "idempotency_key_too_long"))
                .contains("201", "200");
        caller.post("/v1/numbers", null).isProblem(400, "idempotency_key_too_long");
    }

    @Test
    void aRefusalIsRepeatedAndHasNoEffect() {
        Caller retrying = player.keyed();
        String first = retrying.post("/v1/gifts", "{\"coins\": -1}").isProblem(409, "negative");

        assertThat(retrying.post("/v1/gifts", "{\"coins\": -1}").isProblem(409, "negative"))
                .isEqualTo(first);
        player.keyed().post("/v1/gifts", "{\"coins\": 1}").is(200);
        await().untilAsserted(() -> assertThat(awards())
                .extracting(call -> call.body().at("/amounts/coins").asInt())
                .containsExactly(1));
    }

    @Test
    void theOutboxOutlastsAReceiverThatIsDown() {
        var attempts = new AtomicInteger();
        service.neighbours().on("/internal/ledger/awards", call -> {
            if (attempts.incrementAndGet() == 1) {
                throw Problem.unavailable("starting", "Not yet.");
            }
            return null;
        });

        player.keyed().post("/v1/gifts", "{\"coins\": 1}").is(200);

        await().untilAsserted(() -> assertThat(awards()).hasSize(1));
    }

    @Test
    void onlyAnAdminWriteThatHappenedIsAudited() {
        Caller support = service.operator(Role.SUPPORT);
        Answer failed = support.post("/admin/v1/gifts", "{\"coins\": -1}");
        service.admin().keyed().post("/admin/v1/grants", "{\"coins\": -2}").is(409);
        Caller repeating = service.admin().keyed();
        repeating.post("/admin/v1/grants?reason=sorry", "{\"coins\": 2}").is(200);
        repeating.post("/admin/v1/grants?reason=sorry", "{\"coins\": 2}").is(200);
        support.post("/admin/v1/gifts?reason=lost+a%20hat", "{\"coins\": 3}").is(200);

        assertThat(failed.isProblem(500, "internal_error")).doesNotContain("secret");
        await().untilAsserted(() -> assertThat(service.neighbours().posted("/internal/audit"))
                .extracting(call -> Stream.of("/operator", "/route", "/reason", "/details/coins")
                        .map(field -> call.body().at(field).asString())
                        .toList())
                .containsExactly(
                        List.of("admin-key", "/admin/v1/grants", "sorry", "2"),
                        List.of("support", "/admin/v1/gifts", "lost a hat", "3")));
    }

    @Test
    void anAnswerThatItsOpenApiFileDoesNotAllowFailsTheTest() {
        assertThatThrownBy(() -> player.get("/v1/city")).hasMessageContaining("does not allow");
    }

    @Test
    void readinessIsOnBothPortsAndMetricsOnOne() {
        service.anonymous().get("/ready").is(200);
        service.anonymous().get("/actuator/prometheus").isProblem(404, "not_found");
        assertThat(service.management().get("/actuator/prometheus").text()).contains("meanwhile_outbox_age_seconds");
    }

    private List<StubServices.Call> awards() {
        return service.neighbours().posted("/internal/ledger/awards").stream()
                .filter(call -> call.body()
                        .path("playerId")
                        .asString()
                        .equals(session.playerId().toString()))
                .toList();
    }
}
