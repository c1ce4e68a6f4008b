package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What accounts and operators promise across services. */
class AccountsTest {
    private final Platform platform = Platform.shared();
    private final Caller ann = platform.newGuest();
    private final String id = ann.get("/v1/me").ok().path("playerId").asString();

    @Test
    void withNoMailServerTheCodeIsInTheDataFolder() {
        String email = id + "@example.com";
        ann.post("/v1/me/identities", Map.of("email", email, "password", "a password"))
                .is(200);

        String code = platform.awaitCodeMailedTo(email);
        platform.anonymous().post("/v1/auth/verify-email", Map.of("code", code)).is(204);
    }

    @Test
    void aKeyWorksInAnotherServiceWhoseWritesJoinTheOneLog() {
        String key = platform.admin()
                .post("/admin/v1/keys", Map.of("name", id, "role", "live-ops"))
                .ok()
                .path("key")
                .asString();
        Caller pipeline = platform.anonymous().bearing(key);

        pipeline.put("/admin/v1/blobs/" + Sha256.of(id) + "?reason=New+art", id).ok();

        await().untilAsserted(() -> assertThat(
                        pipeline.get("/admin/v1/audit?operator=key:" + id).text())
                .contains("asset-service", "New art"));
        platform.admin().delete("/admin/v1/keys/" + id).is(204);
        await().until(() -> pipeline.get("/admin/v1/experiments").status() == 401);
    }

    @Test
    void aBanAndItsEndReachAnotherService() {
        String ban = "/admin/v1/players/" + id + "/ban";

        platform.admin().post(ban, Map.of("reason", "Cheating")).is(200);
        await().until(() -> report().status() == 403);

        platform.admin().delete(ban).is(200);
        await().until(() -> report().status() < 300);
    }

    @Test
    void anExportHoldsWhatEachServiceKeepsAndDeletionReachesThem() {
        ann.with("If-None-Match", "*").put("/v1/saves/my-slot", "progress").ok();
        assertThat(report().status()).isLessThan(300);

        JsonNode services = ann.get("/v1/me/export").ok().path("services");

        assertThat(services.propertyNames())
                .containsExactly("account-service", "asset-service", "city-service", "realtime-service");
        assertThat(services.path("account-service").toString()).contains("my-slot");
        ann.delete("/v1/me").is(204);
        await().until(() -> report().text().contains("player_deleted"));
    }

    private Answer report() {
        return ann.post("/v1/events", Map.of("events", List.of(Map.of("id", "1", "name", "tutorial"))));
    }
}
