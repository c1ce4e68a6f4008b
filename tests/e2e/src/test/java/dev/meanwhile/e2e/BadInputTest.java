package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.io.ByteArrayInputStream;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Through the gateway, each mistake gets its problem. */
class BadInputTest {
    private static final String GUEST = "/v1/auth/guest";

    private final Platform platform = Platform.shared();

    @Test
    void malformedJson() {
        platform.anonymous().post(GUEST, "{\"name\": ").isProblem(400, "malformed_json");
    }

    @Test
    void anUnknownField() {
        assertThat(platform.anonymous().post(GUEST, "{\"nmae\": \"Ann\"}").isProblem(400, "unknown_field"))
                .contains("nmae");
    }

    @Test
    void anUnknownCommand() {
        Caller guest = platform.newGuest();
        String city = guest.get("/v1/city?type=town").ok().path("id").asString();
        Answer answer = guest.keyed().post("/v1/cities/" + city + "/commands", "{\"type\": \"fly\"}");
        assertThat(answer.isProblem(400, "unknown_command")).contains("fly");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "x ", "😀"})
    void aHugeValueIsNotEchoedWhole(String unit) {
        Caller guest = platform.newGuest();
        String city = guest.get("/v1/city?type=town").ok().path("id").asString();
        String huge = unit.repeat(200_000);
        for (Map<String, ?> command :
                List.of(Map.of("type", huge), Map.of("type", "build", "building", huge, "x", 1, "y", 1))) {
            Answer answer = guest.keyed().post("/v1/cities/" + city + "/commands", command);
            assertThat(answer.status()).isBetween(400, 422);
            assertThat(answer.text().codePointCount(0, answer.text().length())).isLessThan(2500);
        }
    }

    @Test
    void aPostThatNamesAnotherMethodIsGuardedAndAuditedAsThatMethod() {
        Caller guest = platform.newGuest();
        String player = guest.with("X-HTTP-Method-Override", "PATCH")
                .post("/v1/me", Map.of("name", "Patched"))
                .ok()
                .path("playerId")
                .asString();
        assertThat(guest.get("/v1/me").ok().path("name").asString()).isEqualTo("Patched");

        String save = "/admin/v1/players/" + player + "/saves/main";
        guest.with("X-HTTP-Method-Override", "PUT").post(save, "x").isProblem(403, "operators_only");
        platform.admin()
                .with("X-HTTP-Method-Override", "PUT")
                .with("If-None-Match", "*")
                .post(save, "x")
                .is(201);
        await().atMost(Platform.PATIENCE)
                .until(() -> platform.admin()
                        .get("/admin/v1/audit?player=" + player)
                        .ok()
                        .at("/items/0/method")
                        .asString("")
                        .equals("PUT"));
    }

    @Test
    void aMissingOrForgedToken() {
        platform.anonymous().post("/v1/auth/sign-out", null).isProblem(401, "missing_token");
        String genuine = platform.newGuest().headers().get("Authorization");
        platform.anonymous()
                .with("Authorization", genuine.substring(0, genuine.lastIndexOf('.') + 1) + "A".repeat(43))
                .post("/v1/auth/sign-out", null)
                .isProblem(401, "invalid_token");
    }

    @Test
    void aPlayerOnAnAdminRoute() {
        platform.newGuest().get("/admin/v1/repair-jobs").isProblem(403, "operators_only");
    }

    @ParameterizedTest
    @ValueSource(ints = {1 << 20, 30 << 20})
    void anOversizedBodyWithOrWithoutItsLength(int size) {
        byte[] body = ("{" + " ".repeat(size) + "}").getBytes(UTF_8);
        assertThat(platform.anonymous().post(GUEST, body).isProblem(413, "too_large"))
                .contains("1 MiB");
        platform.anonymous()
                .post(GUEST, BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .isProblem(413, "too_large");
    }

    @Test
    void whatTheServicesWebServerCannotParse() {
        platform.newGuest().get("/v1/me/x?a=[1]").isProblem(400, "malformed_request");
    }

    @Test
    void routesThatStayInside() {
        for (String path : List.of("/internal/revocations", "/actuator/health", "/actuator/prometheus")) {
            platform.admin().get(path).isProblem(404, "not_found");
        }
        platform.admin().get("/v1/me/../../internal/revocations").isProblem(400, "invalid_path");
    }

    @Test
    void aProblemCarriesTheCallersRequestId() {
        Answer answer = platform.anonymous().with("X-Request-Id", "call-7").post(GUEST, "[");
        assertThat(answer.is(400).response().headers().allValues("X-Request-Id"))
                .containsExactly("call-7");
    }
}
