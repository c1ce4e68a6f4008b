package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.Map;

/** What the tests of the games at {@code /} share. */
abstract class GamesTest extends BrowserTest {
    static final String MARKUP = "<img src=x>";

    static void rename(Page page, String name) {
        page.locator("button.me").click();
        page.getByLabel("My name").fill(name);
        button(page, "Save").click();
        assertThat(page.locator("button.me")).hasText(name);
    }

    static Locator buttonWith(Page page, String partOfName) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(partOfName));
    }

    static Locator heading(Page page, String partOfText) {
        return page.getByRole(AriaRole.HEADING, new Page.GetByRoleOptions().setName(partOfText));
    }

    /** As slowly as a person, so that the page has answered the first half when the second comes. */
    static void doubleClick(Locator target) {
        target.dblclick(new Locator.DblclickOptions().setDelay(60));
    }

    static String sharedLink(Page page) {
        return page.locator(".share input").inputValue();
    }

    static String playerId(Page page) {
        assertThat(page.locator("button.me")).isVisible();
        return (String) withBackend(page, "backend.account.playerId");
    }

    void grant(Page page, Map<String, Integer> changes) {
        platform.admin()
                .keyed()
                .post("/admin/v1/players/" + playerId(page) + "/grants", Map.of("changes", changes, "reason", "test"))
                .ok();
    }

    /** The id of the one room that the page's player is in. */
    static String roomId(Page page) {
        return (String) withBackend(page, "(await backend.rooms.mine())[0].roomId");
    }

    /** Ends the rooms that other tests have left, so that nobody is there to be matched with. */
    void closeRooms(String type) {
        platform.admin()
                .get("/admin/v1/rooms?type=" + type)
                .ok()
                .at("/items")
                .forEach(room -> platform.admin()
                        .delete("/admin/v1/rooms/" + room.get("roomId").asString()));
    }

    /** Runs a script in the page, with the page's own client as {@code backend}. */
    static Object withBackend(Page page, String expression) {
        return page.evaluate("import('/games/backend.js').then(async ({ backend }) => " + expression + ")");
    }
}
