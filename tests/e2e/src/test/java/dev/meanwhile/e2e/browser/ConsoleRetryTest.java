package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** What the console does when an answer is lost, the page is reloaded, or players go on playing meanwhile. */
class ConsoleRetryTest extends OperatorTest {
    private final String slot = "slot-" + UUID.randomUUID().toString().substring(0, 8);

    @Test
    void goingBackInTimeSurvivesAReloadAndLostAnswersAndRewindsOnlyThoseConfirmed() {
        Guest hit = guest("Hit");
        Guest returning = guest("Returning");
        save(hit, 0, "good");
        save(returning, 0, "good");
        Page page = signIn(open(
                "/console/#/repairs",
                new Browser.NewPageOptions().setViewportSize(375, 720).setTimezoneId("UTC")));
        Locator job = ask(page, "New job");
        // The field takes whole seconds.
        Instant bug = Instant.now().plusSeconds(1).truncatedTo(ChronoUnit.SECONDS);
        await().until(() -> Instant.now().isAfter(bug));
        save(hit, 1, "broken");

        field(job, "Slot").fill(slot);
        field(job, "Method").selectOption("restore");
        field(job, "To the last save before")
                .fill(LocalDateTime.ofInstant(bug, ZoneOffset.UTC).toString());
        field(job, "Whose").selectOption("list");
        field(job, "Player ids").fill("name\tplayer\nHit\t" + hit.id() + "\nReturning\t" + returning.id() + "\u200B");
        loseAnswer(page, job, "Start a dry run", "**/repair-jobs");
        inspectLoaded(page, "console-new-job-phone");
        confirm(job, "Start a dry run");
        assertThat(button(page, "Run for real")).isVisible();
        save(returning, 1, "played since");

        page.reload();
        Locator question = ask(page, "Run for real");
        assertThat(question).containsText("1 player out of 2");
        inspectLoaded(page, "console-run-for-real-phone");
        loseAnswer(page, question, "Change their saves", "**/run");
        confirm(question, "Change their saves");

        assertThat(page.locator(".heading .badge")).hasText("done");
        assertThat(List.of(newest(hit), newest(returning))).containsExactly("good", "played since");
        assertThat(platform.admin().get("/admin/v1/repair-jobs").ok().findValuesAsString("slot"))
                .filteredOn(slot::equals)
                .hasSize(2);
        link(page, "its dry run").click();
        assertThat(link(page, "See that job")).isVisible();
        assertThat(button(page, "Run for real")).isHidden();
        inspectLoaded(page, "console-dry-run-phone");
    }

    @Test
    void aGrantWhoseAnswerIsLostPaysOnceEvenIfItIsEdited() {
        Guest player = guest("Ann");
        Page page = console("#/players/" + player.id());
        Locator grant = askToGrant(page, "coins");
        loseAnswer(page, grant, "Grant", "**/grants");

        expectError("status of 422");
        field(grant, "Reason").fill("Ticket 7, again");
        button(grant, "Grant").click();
        assertThat(grant).containsText("Your earlier try arrived");
        button(grant, "Cancel").click();
        assertThat(card(page, "Ledger").locator("tbody tr")).hasCount(1);

        grant = askToGrant(page, "coins");
        button(grant, "Grant").dblclick();
        assertThat(card(page, "Ledger").locator("tbody tr")).hasCount(2);
        assertThat(balances(player)).isEqualTo("{\"coins\":10}");
    }

    @Test
    void aGrantWarnsBeforeItMakesASecondCurrency() {
        Guest player = guest("Ann");
        Page page = signIn(openOnPhone("/console/#/players/" + player.id()));
        Locator grant = askToGrant(page, "Coins");
        assertThat(grant.locator("label", new Locator.LocatorOptions().setHasText("Reason")))
                .containsText("required");
        button(grant, "Grant").click();
        assertThat(grant).containsText("“Coins” would be a second currency, apart from “coins”");
        inspectLoaded(page, "console-grant-phone");

        grant.getByRole(AriaRole.CHECKBOX).check();
        field(grant, "Currency or item").fill(slot);
        button(grant, "Grant").click();
        assertThat(grant).containsText("No player has ever held");
        assertThat(balances(player)).isEqualTo("{}");

        grant.getByRole(AriaRole.CHECKBOX).check();
        confirm(grant, "Grant");
        assertThat(balances(player)).isEqualTo("{\"" + slot + "\":5}");
    }

    @Test
    void aRestoreThatMeetsANewerSaveSaysSoAndCanBeRetried() {
        Guest player = guest("Ann");
        save(player, 0, "first");
        save(player, 1, "second");
        Page page = console("#/players/" + player.id());
        Locator restore = ask(page, "Restore");
        save(player, 2, "third");

        expectError("status of 412");
        button(restore, "Restore").click();
        assertThat(restore).containsText("There is a newer save, version 3");
        assertThat(newest(player)).isEqualTo("third");
        inspectLoaded(page, "console-restore-conflict");

        confirm(restore, "Restore");
        assertThat(newest(player)).isEqualTo("first");
    }

    /** Presses the button, and lets the call reach the server but not its answer the page. */
    private void loseAnswer(Page page, Locator dialog, String submit, String url) {
        expectError("ERR_FAILED");
        page.route(
                url,
                route -> {
                    route.fetch();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
        button(dialog, submit).click();
        assertThat(dialog).containsText("It is safe to try again");
    }

    private static Locator askToGrant(Page page, String item) {
        Locator grant = ask(page, "Grant");
        field(grant, "Currency or item").fill(item);
        field(grant, "Amount").fill("5");
        field(grant, "Reason").fill("Ticket 7");
        return grant;
    }

    private void save(Guest player, int replaces, String text) {
        (replaces == 0
                        ? player.calls().with("If-None-Match", "*")
                        : player.calls().with("If-Match", "\"" + replaces + "\""))
                .put("/v1/saves/" + slot, text)
                .ok();
    }

    private String newest(Guest player) {
        return player.calls().get("/v1/saves/" + slot).text();
    }

    private static String balances(Guest player) {
        return player.calls().get("/v1/inventory").ok().path("balances").toString();
    }
}
