package dev.meanwhile.internal.testing.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.StubServices;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ColdStartTest {
    private static final String FEED = "/internal/revocations";

    private final RunningService first = RunningService.shared(Service.CITY, SampleService.class);

    @AutoClose
    private final StubServices accounts = new StubServices();

    @Test
    void aReplicaThatStartsWhileAccountServiceIsDownAdmitsNobodyUntilItKnowsTheBans() {
        Session banned = first.newSession();
        var ban = new Revocation(
                banned.playerId(),
                Revocation.Reason.BANNED,
                first.clock().instant().plusSeconds(60));
        accounts.on(FEED, call -> {
            throw Problem.unavailable("service_unavailable", "Down.");
        });
        try (RunningService replica = first.replica("meanwhile.urls.account=" + accounts.url())) {
            replica.as(banned).post("/v1/numbers", "{}").isProblem(503, "service_unavailable");
            assertThat(replica.anonymous().get("/ready").status()).isEqualTo(503);

            accounts.on(FEED, call -> new Revocation.Changes(List.of(ban), Instant.EPOCH));

            replica.as(banned).post("/v1/numbers", "{}").isProblem(403, "banned");
            replica.as(first.newSession()).post("/v1/numbers", "{}").is(200);
            replica.anonymous().get("/ready").is(200);
        }
    }
}
