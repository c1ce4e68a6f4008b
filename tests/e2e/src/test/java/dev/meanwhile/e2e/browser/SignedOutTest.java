package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Whatever has happened to the account or the connection, the account page offers a way on. */
class SignedOutTest extends PlayerTest {
    private static final String NEW_PASSWORD = "another long password";

    @BeforeEach
    void expectRefusals() {
        expectError("status of 401");
    }

    @Test
    void afterAResetElsewhereTheGameSignsInAgainAndKeepsItsProgress() {
        Page game = open("/racing/");
        race(game);
        Locator account = openAccount(game);
        String player = playerOf(game);
        String email = player + "@example.com";
        linkEmail(account, email);
        assertThat(account).containsText("Not verified yet");
        platform.awaitCodeMailedTo(email);

        Page elsewhere = openOnPhone("/account/");
        elsewhere.getByText("I forgot my password").click();
        resetPassword(elsewhere.locator("details[open]"), email);
        assertThat(elsewhere.locator(".saves")).containsText("Nothing is saved yet.");

        game.reload();
        button(game, "Account").click();
        assertThat(account).containsText("This device has been signed out. The progress on this device is kept.");
        assertThat(account).hasCSS("background-color", "rgb(20, 22, 43)");
        inspect(game, "account-signed-out");
        signIn(account, email, NEW_PASSWORD);

        assertThat(account).containsText("Your latest progress is only on this device.");
        assertThat(playerOf(game)).isEqualTo(player);
        assertThat(game.locator("#coins")).hasText("4,950 coins");
    }

    @Test
    void aForgottenPasswordIsResetInsideAGame() {
        Guest ann = guest("Ann");
        String email = linkEmail(ann);
        platform.awaitCodeMailedTo(email);
        Page game = openOnPhone("/racing/");
        Locator account = openAccount(game);

        button(account, "I forgot my password").click();
        resetPassword(account.locator(".sign-in"), email);
        confirm(account.locator("dialog"), "Switch account");

        assertThat(account.locator(".profile h2")).hasText("Ann");
    }

    @Test
    void anAccountThatWasResetStillTellsWhenItWasLastPlayed() {
        expectError("status of 409");
        String email = linkEmail(guest("Ann"));
        platform.awaitCodeMailedTo(email);
        platform.anonymous()
                .post("/v1/auth/forgot-password", Map.of("email", email))
                .is(202);
        var reset = Map.of("code", platform.awaitCodeMailedTo(email), "password", PASSWORD);
        platform.anonymous().post("/v1/auth/reset-password", reset).is(204);

        Page page = inGame(guest("Guest"), Map.of(), "/account/");
        linkEmail(page.locator("body"), email);

        assertThat(page.locator("dialog")).containsText(Pattern.compile("Last played \\w+ \\d+, 2\\d{3}"));
    }

    @Test
    void aDeviceIsSignedOutFromAnotherAndStartsAfreshWithItsProgress() {
        Page game = open("/racing/");
        race(game);
        Locator account = openAccount(game);
        String before = playerOf(game);
        Page other = inGame(signInByCode(before), Map.of(), "/account/");
        Locator listed = other.locator(".devices li", new Page.LocatorOptions().setHasText("Chrome on"));
        assertThat(other.locator(".devices")).containsText("TabletThis device");
        inspect(other, "account-devices");
        button(listed, "Sign out").dblclick();
        confirm(other.locator("dialog"), "Sign out");
        assertThat(other.locator(".devices li")).hasCount(1);

        // The page was open all along.
        button(account, "Back up now").click();
        button(account, "Start afresh").click();
        confirm(account.locator("dialog"), "Start afresh");
        button(account, "Back up now").click();

        assertThat(account.locator(".saves")).containsText("Your progress is backed up.4,950 coins");
        assertThat(account.locator(".devices li")).hasCount(1);
        assertThat(playerOf(game)).isNotEqualTo(before);
    }

    @Test
    void aNativeGameThatStillHandsOutADeletedPlayersTokenCanStartAfresh() {
        Guest player = guest("Ann");
        player.calls().delete("/v1/me").is(204);
        Page page = inGame(player, Map.of("slots", List.of("career")), "/account/");
        assertThat(page.locator(".sign-in")).containsText("This account has been deleted.");
        inspect(page, "account-deleted");

        confirm(ask(page, "Start afresh"), "Start afresh");
        button(page, "Back up now").click();

        assertThat(page.locator(".saves")).containsText("Your progress is backed up.Level 4");
    }

    @Test
    void aSignedOutPlayerKeepsTheThemeAndLanguageOfTheirRelease() {
        Guest player = guest("Ann");
        release(
                player.id(),
                Map.of(
                        "account/page.json", """
                        {"format": 1, "theme": "sea", "languages": ["sv"], "panels": [{"panel": "profile"}]}""",
                        "account/themes/sea.css", ":root { --page: rgb(200, 230, 255) }",
                        "account/texts/sv.json", "{\"signIn.title\": \"Logga in\"}"));
        Page page = inGame(player, Map.of("assets", Map.of("platform", "ios", "build", "1.0")), "/account/");
        assertThat(page.locator(".profile h2")).hasText("Ann");

        player.calls().post("/v1/auth/sign-out", "{}").is(204);
        page.reload();

        assertThat(button(page, "Logga in")).isVisible();
        assertThat(button(page, "Start afresh")).isVisible();
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(200, 230, 255)");
    }

    @Test
    void aBannedPlayerIsToldWhyAndUntilWhen() {
        expectError("status of 403");
        Page game = openOnPhone("/racing/");
        Locator account = openAccount(game);
        platform.admin()
                .post(
                        "/admin/v1/players/" + playerOf(game) + "/ban",
                        Map.of("reason", MARKUP, "until", "2099-06-15T12:00:00Z"))
                .ok();

        game.reload();
        button(game, "Account").click();

        assertThat(account).containsText("This account is banned until Jun 15, 2099");
        assertThat(account).containsText("Reason: " + MARKUP);
        inspect(game, "account-banned");
        button(account, "Sign in to another account").click();
        assertThat(field(account, "Password")).isVisible();
        assertThat(button(account, "Start afresh")).isHidden();
    }

    @Test
    void aUsedLinkInAMailLeadsToANewOne() {
        Page page = openOnPhone("/account/#verify=AAAAA-AAAAA-AAAAA-AAAAA");
        button(page, "Verify").click();
        assertThat(page.locator(".sign-in")).containsText("That link is used or too old.");

        String email = linkEmail(guest("Ann"));
        platform.awaitCodeMailedTo(email);
        page.navigate("/account/#reset=AAAAA-AAAAA-AAAAA-AAAAA");
        assertThat(page.locator("h2")).hasText("Set a new password");
        page.getByLabel("New password").fill(NEW_PASSWORD);
        page.keyboard().press("Enter");
        page.getByLabel("Email address").fill(email);
        inspect(page, "account-used-link");
        button(page, "Mail me a code").click();
        assertThat(page.locator(".toast")).hasText("Look in your inbox.");

        page.navigate("/account/#reset=" + platform.awaitCodeMailedTo(email));
        assertThat(page.locator("h2")).hasText("Set a new password");
        page.getByLabel("New password").fill(NEW_PASSWORD);
        page.keyboard().press("Enter");
        assertThat(page.locator(".toast")).hasText("Your password is changed. Sign in with it.");
        signIn(page.locator("body"), email, NEW_PASSWORD);
        assertThat(page.locator(".profile h2")).hasText("Ann");
    }

    @Test
    void aLoadThatFailsCanBeTriedAgain() {
        expectError("ERR_FAILED");
        var hello = Map.of("assets", Map.of("platform", "ios", "build", "1.0"));
        Page page = inGame(guest("Ann"), hello, "about:blank");
        for (String lost : List.of("v1/**", "page.json", "assets/sync", "panels/profile.js", "core/ui.js")) {
            page.route("**/" + lost, Route::abort);
            page.navigate("/account/");
            Locator tryAgain = page.getByText("Try again", new Page.GetByTextOptions().setExact(true));
            assertThat(tryAgain).isVisible();
            screenshot(page, "account-failed-" + lost.replaceAll("\\W", ""));

            page.unroute("**/" + lost);
            tryAgain.click();

            assertThat(tryAgain).hasCount(0);
            assertThat(page.locator(".profile h2")).hasText("Ann");
        }
    }

    private void resetPassword(Locator forms, String email) {
        field(forms, "Email address").fill(email);
        button(forms, "Mail me a code").click();
        String code = platform.awaitCodeMailedTo(email);
        assertThat(forms.locator("[aria-busy]")).hasCount(0);
        field(forms, "Code from the mail").fill(code);
        field(forms, "New password").fill(NEW_PASSWORD);
        screenshot(forms.page(), "account-reset");
        button(forms, "Set a new password").click();
    }
}
