package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignedOutPageTest extends GamesTest {
    private static final String PASSWORD = "a long password";

    @Test
    void aPlayerWhoIsSignedOutElsewhereSignsInAgainAndKeepsTheirTown() {
        expectError("status of 401");
        Page page = openOnPhone("/#/town");
        String town = sharedLink(page);
        String email = playerId(page) + "@example.com";
        withBackend(page, "backend.account.linkEmail('" + email + "', '" + PASSWORD + "')");
        String token = platform.anonymous()
                .post("/v1/auth/sign-in", Map.of("email", email, "password", PASSWORD))
                .ok()
                .at("/accessToken")
                .asString();

        platform.anonymous().bearing(token).delete("/v1/me/devices").ok();

        assertThat(heading(page, "You are signed out")).isVisible();
        page.reload();
        page.getByLabel("Email").fill(email);
        page.getByLabel("Password").fill("not the password");
        button(page, "Sign in").tap();
        assertThat(page.getByRole(AriaRole.ALERT)).isVisible();
        inspect(page, "games-signed-out-phone");
        page.getByLabel("Password").fill(PASSWORD);
        button(page, "Sign in").tap();
        assertThat(sharedLink(page)).isEqualTo(town);
    }

    @Test
    void aDeletedPlayerIsReplacedOnlyWhenAsked() {
        expectError("status of 401");
        Page page = open("/");
        String deleted = playerId(page);
        String token = (String) withBackend(page, "backend.account.accessToken()");
        platform.anonymous().bearing(token).delete("/v1/me").ok();

        page.reload();
        assertThat(heading(page, "You are signed out")).isVisible();
        assertThat(withBackend(page, "backend.account.playerId")).isNull();
        inspect(page, "games-signed-out");

        button(page, "Start afresh").click();
        assertThat(playerId(page)).isNotEqualTo(deleted);
        assertThat(link(page, "Play the town")).isVisible();
    }

    @Test
    void aBannedPlayerSeesWhyAndUntilWhen() {
        expectError("status of 40");
        Page page = openOnPhone("/#/plaza");
        assertThat(button(page, "Say")).isVisible();
        String ban = "/admin/v1/players/" + playerId(page) + "/ban";

        platform.admin()
                .post(ban, Map.of("reason", "Spam " + MARKUP, "until", "2099-06-15T12:00:00Z"))
                .ok();

        assertThat(heading(page, "You are banned")).isVisible();
        page.reload();
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("Spam " + MARKUP);
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("Jun 15, 2099");
        inspect(page, "games-banned-phone");
    }
}
