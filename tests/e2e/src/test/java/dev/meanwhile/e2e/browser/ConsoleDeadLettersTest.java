package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.meanwhile.e2e.Rows;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.players.Award;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

class ConsoleDeadLettersTest extends OperatorTest {

    @Test
    void anOperatorReadsRetriesAndDiscardsACitysDeadLetters() throws Exception {
        Guest ann = guest("Ann");
        try (Rows rows = Rows.of(platform)) {
            var jdbc = JdbcClient.create(new SingleConnectionDataSource(rows.connection(), true));
            refuse(jdbc, new Award(UUID.fromString(ann.id()), "harvest", Map.of("coins", 5L), MARKUP));
            refuse(jdbc, new Award(UUID.fromString(ann.id()), "fine", Map.of("coins", -1L), "town"));
        }
        Page page = signIn(openOnPhone("/console/#/dead-letters"));
        Locator cities = card(page, "Cities");
        assertThat(cities).containsText("2 dead letters");
        cities.getByText("Show").last().click();
        assertThat(cities).containsText(MARKUP);
        inspectLoaded(page, "console-dead-letters-phone");

        Locator retry = ask(page, "Retry all");
        inspectLoaded(page, "console-dead-letters-retry-phone");
        button(retry, "Retry").dblclick();

        assertThat(cities).containsText("with an amount of 1 or more");
        assertThat(ann.calls().get("/v1/inventory").ok().at("/balances/coins").asInt())
                .isEqualTo(5);
        page.reload();
        button(cities, "Discard").click();
        confirm(page.getByRole(AriaRole.DIALOG), "Discard");
        assertThat(cities).containsText("None.");
        link(page, "Audit log").click();
        assertThat(page.getByText("retried dead letters of city-service")).hasCount(1);
        assertThat(page.getByText("discarded a dead letter of city-service")).hasCount(1);
    }

    /** As a receiver of another version might have. */
    private static void refuse(JdbcClient jdbc, Award award) {
        jdbc.sql("""
                        insert into city.dead_letter
                          (service, path, sender, player_id, barrier, body, request_id, created_at, code, detail)
                        values ('ACCOUNT', ?, 'a city', ?, false, ?, 'request', now(), 'not_found', 'There is no such route.')""")
                .params(award.path(), award.playerId(), Json.STRICT.writeValueAsBytes(award))
                .update();
    }
}
