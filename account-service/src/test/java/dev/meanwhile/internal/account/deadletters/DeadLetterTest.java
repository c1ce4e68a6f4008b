package dev.meanwhile.internal.account.deadletters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DeadLetterTest {
    private static final String LETTERS = "/admin/v1/dead-letters/account-service";

    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest();

    @Test
    void aRefusedAwardIsListedAndItsRetryIsAuditedOnce() {
        long id = refusedAward().path("id").asLong();
        assertThat(ann.caller().get("/v1/inventory").ok().at("/balances/coins").asInt())
                .isEqualTo(3);
        Caller support = Accounts.operator(Role.SUPPORT).keyed();
        var range = Map.of("from", id, "to", id, "reason", ann.id());

        for (int i = 0; i < 2; i++) {
            assertThat(support.post(LETTERS + "/retry", range)
                            .ok()
                            .path("count")
                            .asInt())
                    .isEqualTo(1);
        }

        await().untilAsserted(() -> assertThat(letters())
                .singleElement()
                .satisfies(again -> assertThat(again.path("id").asLong()).isGreaterThan(id)));
        await().untilAsserted(
                        () -> assertThat(service.admin().get("/admin/v1/audit").text())
                                .containsOnlyOnce("\"reason\":\"" + ann.id() + "\",\"details\""));
    }

    @Test
    void aDiscardedLetterIsGone() {
        long id = refusedAward().path("id").asLong();

        service.admin().post(LETTERS + "/discard", Map.of("from", id, "to", id)).is(200);

        assertThat(letters()).isEmpty();
    }

    @Test
    void aPlayersLettersAreExportedAndDeletedWithThem() {
        refusedAward();
        assertThat(ann.caller()
                        .get("/v1/me/export")
                        .ok()
                        .at("/services/account-service/deadLetters/0/kind")
                        .asString())
                .isEqualTo("awards");

        ann.caller().delete("/v1/me").is(204);

        await().until(() -> letters().isEmpty());
    }

    @Test
    void badInputNamesItsCause() {
        assertThat(service.admin().get("/admin/v1/dead-letters/city").isProblem(404, "service_not_found"))
                .contains("city-service");
        service.admin().get(LETTERS + "?cursor=x").isProblem(400, "invalid_parameter");
        service.admin().post(LETTERS + "/retry", Map.of("from", 2, "to", 1)).isProblem(422, "invalid_content");
    }

    /** Between two awards that arrive. */
    private JsonNode refusedAward() {
        service.bean(Outbox.class)
                .send(
                        "a city",
                        Stream.of(1L, -1L, 2L)
                                .map(coins -> new Award(ann.id(), "key" + coins, Map.of("coins", coins), "town"))
                                .toList());
        return await().until(this::letters, found -> !found.isEmpty()).get(0);
    }

    private List<JsonNode> letters() {
        return service.admin()
                .get(LETTERS)
                .ok()
                .path("items")
                .valueStream()
                .filter(letter ->
                        letter.path("playerId").asString("").equals(ann.id().toString()))
                .toList();
    }
}
