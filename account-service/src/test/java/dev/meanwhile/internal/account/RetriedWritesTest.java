package dev.meanwhile.internal.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

/** A call comes again under its Idempotency-Key, after its answer was lost or a proxy held it up. */
class RetriedWritesTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest();

    @Test
    void aRestoreDoesNotUndoWhatWasPlayedAfterIt() {
        Saver player = Saver.newPlayer().saves("first").saves("second");
        for (Saver restorer : List.of(player, player.byOperator())) {
            Saver retrying = restorer.with("Idempotency-Key", "one press");
            List<String> answers = Concurrently.run(
                    3,
                    number -> retrying.post("/restore", Map.of("version", 1))
                            .is(200)
                            .text());
            player.saves("played on");

            assertThat(answers)
                    .containsOnly(
                            retrying.post("/restore", Map.of("version", 1)).text());
            assertThat(player.text()).isEqualTo("played on");
        }
        assertThat(player.versions()).hasSize(6);
    }

    @Test
    void aRequestForATransferCodeGivesTheSameCodeWhichIsNotStored() {
        Map<String, Caller> askers = Map.of(
                "/v1/me/transfer-code",
                ann.caller().keyed(),
                "/admin/v1/players/" + ann.id() + "/transfer-code",
                service.admin().keyed());
        askers.forEach((route, retrying) -> {
            String code =
                    retrying.post(route, Map.of()).is(201).json().path("code").asString();

            assertThat(retrying.post(route, Map.of()).is(201).text()).contains(code);
            assertThat(service.bean(JdbcClient.class)
                            .sql("select convert_from(body, 'UTF8') from idempotency where key = ?")
                            .param(retrying.headers().get("Idempotency-Key"))
                            .query(String.class)
                            .single())
                    .doesNotContain(code);
            service.anonymous().post("/v1/auth/transfer", Map.of("code", code)).ok();
        });
    }
}
