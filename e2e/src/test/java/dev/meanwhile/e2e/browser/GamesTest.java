package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;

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

    static String sharedLink(Page page) {
        return page.locator(".share input").inputValue();
    }

    /** Runs a script in the page, with the page's own client as {@code backend}. */
    static Object withBackend(Page page, String expression) {
        return page.evaluate("import('/games/backend.js').then(async ({ backend }) => " + expression + ")");
    }
}
