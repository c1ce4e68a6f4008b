package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class TownPageTest extends GamesTest {
    @Test
    void aTownIsBuiltLeftAndFoundGrown() {
        Page page = open("/");
        link(page, "Play the town").click();
        tool(page, "House").click();
        inspect(page, "games-town-new");
        for (int house = 0; house < 3; house++) {
            page.locator("canvas").press("Enter");
            page.locator("canvas").press("ArrowRight");
        }
        assertThat(page.getByLabel("Stores")).containsText("380");
        String link = sharedLink(page);
        String town = link.substring(link.lastIndexOf('/') + 1);
        page.waitForCondition(() -> platform.newGuest()
                        .get("/v1/cities/" + town)
                        .ok()
                        .at("/view/buildings")
                        .size()
                == 3);

        link(page, "Meanwhile").click();
        page.waitForCondition(() -> withBackend(
                        page, "(await backend.call('GET', '/v1/cities/" + town + "/builders')).items[0].online")
                .equals(false));
        platform.admin()
                .keyed()
                .post("/admin/v1/cities/" + town + "/skip", Map.of("seconds", 7_200))
                .ok();
        link(page, "Play the town").click();

        Locator away = page.getByLabel("While you were away");
        assertThat(away).containsText("2 h");
        assertThat(away).containsText("Finished: 3 × House");
        assertThat(away).containsText(Pattern.compile("\\+5\\d\\d"));
        inspect(page, "games-town-away");
        button(page, "Back to my town").click();
        assertThat(page.getByLabel("Stores")).containsText("12 free");

        Page visitor = openOnPhone(link);
        assertThat(heading(visitor, "You are visiting")).isVisible();
        assertThat(heading(visitor, "House")).isVisible();
        assertThat(button(visitor, "Remove")).isHidden();
        visitor.getByText("Raw state and frames").tap();
        assertThat(visitor.locator("pre").first()).containsText("\"population\": 12");
        inspect(visitor, "games-town-visit-phone");
    }

    @Test
    void anActionShowsAtOnceAndIsUndoneIfRefused() {
        expectError("ERR_INTERNET_DISCONNECTED");
        Page page = openOnPhone("/#/town");
        tool(page, "Lumber camp").tap();
        page.context().setOffline(true);
        assertThat(page.getByText("Connection lost")).isVisible();

        page.locator("canvas").tap();
        button(page, "Done building").tap();
        assertThat(heading(page, "Lumber camp")).isVisible();
        assertThat(page.getByLabel("Stores")).containsText("420");
        page.context().setOffline(false);

        assertThat(page.getByRole(AriaRole.STATUS)).containsText("workers");
        assertThat(heading(page, "Grass")).isVisible();
        assertThat(page.getByLabel("Stores")).containsText("500");
        inspect(page, "games-town-phone");
    }

    private static Locator tool(Page page, String title) {
        return page.locator(".build-menu button")
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("^" + title)));
    }
}
