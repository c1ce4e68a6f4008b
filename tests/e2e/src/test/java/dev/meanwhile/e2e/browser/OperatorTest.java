package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Caller;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Steps that the tests of the console and of the account page share. */
abstract class OperatorTest extends BrowserTest {
    static final String MARKUP = "<img src=x onerror=alert(1)>";
    static final Path EXAMPLES = Path.of(System.getProperty("checkout"), "examples");

    record Guest(String id, String token, Caller calls) {}

    Guest guest(String name) {
        JsonNode made = platform.anonymous()
                .post("/v1/auth/guest", Map.of("name", name, "device", "Pixel 9"))
                .ok();
        String token = made.path("accessToken").asString();
        return new Guest(
                made.path("playerId").asString(), token, platform.anonymous().bearing(token));
    }

    Page console(String hash) {
        return signIn(open("/console/" + hash));
    }

    /** One step: the key, and Enter. */
    Page signIn(Page page) {
        page.getByLabel("Admin key").fill(platform.adminKey());
        page.keyboard().press("Enter");
        assertThat(button(page, "Sign out")).isVisible();
        return page;
    }

    /** Uploads a folder in the console, and ends on the new release's page. */
    static void publish(Page console, Path folder, String name) {
        link(console, "Releases").click();
        Locator dialog = ask(console, "New release");
        field(dialog, "Folder").setInputFiles(folder);
        field(dialog, "Name").fill(name);
        confirm(dialog, "Upload");
        assertThat(console.locator("h1")).hasText(name);
    }

    /** Through the API, with nobody getting it yet. */
    void publish(String name, Map<String, byte[]> files) {
        var hashes = new HashMap<String, String>();
        files.forEach((path, bytes) -> {
            hashes.put(path, Sha256.of(bytes));
            platform.admin().put("/admin/v1/blobs/" + hashes.get(path), bytes).ok();
        });
        platform.admin()
                .post("/admin/v1/releases", Map.of("name", name, "files", hashes))
                .ok();
    }

    /** Presses a button, and gives the dialog that it opens. */
    static Locator ask(Page page, String button) {
        button(page, button).first().click();
        return page.getByRole(AriaRole.DIALOG);
    }

    static void confirm(Locator dialog, String submit) {
        assertThat(dialog.locator(".loading")).hasCount(0);
        button(dialog, submit).click();
        assertThat(dialog).isHidden();
    }

    static Locator button(Locator within, String name) {
        return within.getByRole(
                AriaRole.BUTTON, new Locator.GetByRoleOptions().setName(name).setExact(true));
    }

    static Locator field(Locator within, String label) {
        return within.getByLabel(label, new Locator.GetByLabelOptions().setExact(true))
                .filter(new Locator.FilterOptions().setVisible(true));
    }

    static Locator card(Page page, String title) {
        return page.getByRole(
                AriaRole.REGION, new Page.GetByRoleOptions().setName(title).setExact(true));
    }

    static void inspectLoaded(Page page, String name) {
        assertThat(page.locator(".loading")).hasCount(0);
        inspect(page, name);
    }
}
