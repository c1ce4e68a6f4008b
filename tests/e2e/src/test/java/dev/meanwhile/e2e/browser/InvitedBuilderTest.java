package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class InvitedBuilderTest extends OperatorTest {
    @Test
    void theConsoleLinksToWhoIsInvitedToACity() {
        Guest ann = guest("Ann");
        Guest bob = guest("Bob");
        String city = ann.calls().get("/v1/city").ok().get("id").asString();
        ann.calls().put("/v1/cities/" + city + "/builders/" + bob.id(), null).is(204);

        Page page = console("#/players/" + ann.id());

        Locator cities = card(page, "Cities");
        assertThat(cities).containsText("Invited");
        assertThat(cities.locator("a[href$='" + bob.id() + "']")).isVisible();
        inspectLoaded(page, "console-invited");
        page.setViewportSize(375, 720);
        inspectLoaded(page, "console-invited-phone");
    }
}
