package dev.meanwhile.internal.account.ledger;

import static dev.meanwhile.internal.account.ledger.Wallets.balances;
import static dev.meanwhile.internal.account.ledger.Wallets.grant;
import static dev.meanwhile.internal.account.ledger.Wallets.grants;
import static dev.meanwhile.internal.account.ledger.Wallets.guestWith;
import static dev.meanwhile.internal.account.ledger.Wallets.history;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class GrantTest {
    private static final String FIVE_COINS = "{\"changes\": {\"coins\": 5}, \"reason\": \"sorry\"}";

    private final RunningService service = Accounts.service();

    @Test
    void aGrantIsAllOrNothing() {
        Guest guest = guestWith(Map.of("coins", 10L, "gems", 1L));
        assertThat(grant(guest, Map.of("coins", 5, "gems", -2)).isProblem(409, "insufficient_funds"))
                .contains("gems");
        grant(guest, Map.of("coins", -5, "gems", Long.MAX_VALUE)).isProblem(409, "balance_too_large");
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 10L, "gems", 1L));

        String after = grant(guest, Map.of("coins", 5, "gems", -1)).is(200).text();
        assertThat(after).isEqualTo("{\"balances\":{\"coins\":15,\"gems\":0}}");
        assertThat(service.admin()
                        .get("/admin/v1/players/" + guest.id() + "/inventory")
                        .text())
                .isEqualTo(after);
    }

    @Test
    void aKeyGivesItsFirstResultAgain() {
        Guest guest = Accounts.newGuest();
        Caller keyed = service.admin().keyed();
        assertThat(Concurrently.run(
                        6, number -> keyed.post(grants(guest), FIVE_COINS).is(200)))
                .extracting(Answer::text)
                .containsOnly("{\"balances\":{\"coins\":5}}");
        keyed.post(grants(guest), FIVE_COINS.replace('5', '6')).isProblem(422, "idempotency_key_reused");
        keyed.post(grants(Accounts.newGuest()), FIVE_COINS).isProblem(422, "idempotency_key_reused");
        service.admin().post(grants(guest), FIVE_COINS).isProblem(400, "idempotency_key_required");
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 5L));
    }

    @Test
    void aKeyPaysOnceWhicheverOperatorSendsIt() {
        Guest guest = Accounts.newGuest();
        String key = UUID.randomUUID().toString();
        Concurrently.run(
                4,
                number -> Accounts.operator(Role.SUPPORT)
                        .with(IdempotencyKey.HEADER, key)
                        .post(grants(guest), FIVE_COINS)
                        .is(200));
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 5L));
    }

    @Test
    void aKeyPaysOnceLongAfterItsAnswerIsForgotten() {
        Guest guest = Accounts.newGuest();
        Caller keyed = service.admin().keyed();
        keyed.post(grants(guest), FIVE_COINS).is(200);
        grant(guest, Map.of("coins", 1)).is(200);
        service.bean(JdbcClient.class)
                .sql("delete from idempotency where key = ?")
                .param(keyed.headers().get(IdempotencyKey.HEADER))
                .update();

        keyed.post(grants(guest), FIVE_COINS.replace('5', '6')).isProblem(422, "idempotency_key_reused");
        assertThat(keyed.post(grants(guest), FIVE_COINS).is(200).text()).isEqualTo("{\"balances\":{\"coins\":6}}");
        assertThat(balances(guest)).isEqualTo(Map.of("coins", 6L));
    }

    @Test
    void namesInUseAreFoundByTheirLookalikes() {
        guestWith(Map.of("Opals", 1L, "opal", 2L, "opal.dust", 3L));
        guestWith(Map.of("opal", 1L));
        assertThat(service.admin().get("/admin/v1/items?like=OPALS").ok().path("items"))
                .map(JsonNode::asString)
                .containsExactlyInAnyOrder("opal", "Opals");
        assertThat(service.admin().get("/admin/v1/items?like=opla").ok().path("items"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                              | why       | 422 | 1 to 100 items
            {"coins": 0}                    | why       | 422 | cannot be 0
            {"coins": -9223372036854775808} | why       | 422 | cannot be -9
            {"coins": 99999999999999999999} | why       | 400 | coins
            {"coins": 1.5}                  | why       | 400 | whole number
            {"coins": null}                 | why       | 400 | coins
            {"my coins": 1}                 | why       | 422 | not a valid item name
            {"coins": 1}                    | ' '       | 422 | needs a reason
            {"coins": 1}                    | a\\u0000b | 422 | NUL
            """)
    void aBadGrantIsRefusedWithItsCause(String changes, String reason, int status, String cause) {
        Guest guest = Accounts.newGuest();
        String body = "{\"changes\": " + changes + ", \"reason\": \"" + reason + "\"}";
        assertThat(service.admin().keyed().post(grants(guest), body).is(status).text())
                .contains(cause);
        assertThat(balances(guest)).isEmpty();
    }

    @Test
    void theHistoryIsPagedNewestFirstAndCannotBeRewritten() {
        Guest guest = guestWith(Map.of("coins", 1L));
        grant(guest, Map.of("coins", 2)).is(200);
        grant(guest, Map.of("coins", -3)).is(200);

        JsonNode first = history(guest, "?limit=2");
        assertThat(first.findValuesAsString("coins")).containsExactly("-3", "2");
        assertThat(first.at("/items/0/kind").asString()).isEqualTo("grant");
        assertThat(first.at("/items/0/operator").asString()).isNotEmpty();
        JsonNode rest = history(guest, "?limit=2&cursor=" + first.path("next").asString());
        assertThat(rest.findValuesAsString("coins")).containsExactly("1");
        assertThat(rest.path("next").isNull()).isTrue();

        service.admin()
                .get("/admin/v1/players/" + guest.id() + "/ledger?cursor=x")
                .isProblem(400, "invalid_parameter");
        service.admin()
                .get("/admin/v1/players/" + UUID.randomUUID() + "/ledger")
                .isProblem(404, "player_not_found");
        assertThatThrownBy(() -> service.bean(JdbcClient.class)
                        .sql("update ledger_entry set reason = ''")
                        .update())
                .hasStackTraceContaining("append-only");
    }

    @Test
    void theLedgerIsExportedAndErased() {
        Guest guest = guestWith(Map.of("coins", 4L));
        JsonNode export = service.neighbour()
                .get("/internal/players/" + guest.id() + "/export")
                .ok()
                .path("ledger");
        assertThat(export.at("/balances/coins").asLong()).isEqualTo(4);
        assertThat(export.at("/entries/0/reason").asString()).isEqualTo("a test");
        assertThat(export.at("/entries/0/operator").isNull()).isTrue();

        service.bean(Ledger.class).erase(guest.id());
        assertThat(balances(guest)).isEmpty();
    }
}
