package dev.meanwhile.e2e;

import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Two {@code up}s with the same database, secret and admin key are one platform. */
class ReplicaTest {

    @Test
    @Timeout(value = 6, unit = TimeUnit.MINUTES)
    void aPlayerCarriesOnAtOneReplicaWhileTheOtherIsFrozen() {
        try (Platform first = new Platform().withOwnDatabaseServer().start();
                Platform second = first.replica()) {
            JsonNode guest = first.anonymous().post("/v1/auth/guest", "{}").ok();
            first.freeze();
            JsonNode refreshed = second.anonymous()
                    .post(
                            "/v1/auth/refresh",
                            Map.of("refreshToken", guest.path("refreshToken").asString()))
                    .ok();
            first.thaw();
            first.anonymous()
                    .bearing(refreshed.path("accessToken").asString())
                    .post("/v1/auth/sign-out", null)
                    .is(204);
        }
    }
}
