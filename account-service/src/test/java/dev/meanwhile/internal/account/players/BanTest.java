package dev.meanwhile.internal.account.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BanTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest("Ann");

    @Test
    void aBannedPlayerIsToldWhyAndUntilWhenWhateverTheyCall() {
        Instant end = service.clock().instant().plus(Duration.ofDays(7)).truncatedTo(ChronoUnit.SECONDS);
        service.admin()
                .post("/admin/v1/players/" + ann.id() + "/ban", Map.of("reason", "Cheating", "until", end))
                .is(200);

        for (Answer refused : List.of(
                ann.caller().get("/v1/me"),
                service.anonymous().post("/v1/auth/refresh", Map.of("refreshToken", ann.refreshToken())))) {
            assertThat(refused.isProblem(403, "banned")).isEqualTo("This player is banned until " + end + ": Cheating");
            assertThat(refused.json().path("reason").asString()).isEqualTo("Cheating");
            assertThat(refused.json().path("until").asString()).isEqualTo(end.toString());
        }
    }
}
