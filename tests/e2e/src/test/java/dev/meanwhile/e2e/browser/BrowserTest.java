package dev.meanwhile.e2e.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.AriaRole;
import dev.meanwhile.e2e.Platform;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInfo;

/** Pages of the shared platform in the shared browser. A test fails if any of its pages logs an error. */
abstract class BrowserTest {
    private static final int PATIENCE_MILLIS = 30_000;
    private static final Path SCREENSHOTS = Path.of("target", "screenshots");

    final Platform platform = Platform.shared();

    private final List<Page> pages = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();

    /** A visitor of its own, who shares no storage with the others. */
    Page open(String path) {
        return open(path, new Browser.NewPageOptions().setViewportSize(1280, 800));
    }

    Page openOnPhone(String path) {
        return open(path, new Browser.NewPageOptions().setViewportSize(375, 720).setHasTouch(true));
    }

    Page open(String path, Browser.NewPageOptions options) {
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        return watch(Chromium.BROWSER.newPage(options.setBaseURL(platform.url())), path);
    }

    /** The same visitor in one more tab. */
    Page anotherTab(Page first, String path) {
        return watch(first.context().waitForPage(() -> first.evaluate("open('', '', 'noopener')")), path);
    }

    private Page watch(Page page, String path) {
        pages.add(page);
        page.setDefaultTimeout(PATIENCE_MILLIS);
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        page.navigate(path);
        return page;
    }

    /** Chromium itself logs every refused request, so a test that provokes one says so, as in "status of 409". */
    void expectError(String part) {
        expectedErrors.add(part);
    }

    /** Checks the page as it now stands, and leaves its picture in {@code tests/e2e/target/screenshots}. */
    static void inspect(Page page, String name) {
        screenshot(page, name);
        assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                .as("%s fits the width of the screen", name)
                .isEqualTo(true);
        assertThat(new AxeBuilder(page)
                        .setLegacyMode(true).analyze().getViolations().stream()
                                .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                                .flatMap(rule -> rule.getNodes().stream()
                                        .map(node ->
                                                rule.getId() + ": " + node.getHtml() + " " + node.getFailureSummary())))
                .as("what axe finds in %s", name)
                .isEmpty();
    }

    static void screenshot(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions().setFullPage(true).setPath(SCREENSHOTS.resolve(name + ".png")));
    }

    static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    static Locator link(Page page, String name) {
        return page.getByRole(
                AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    @AfterEach
    void closePagesAndCheckTheirLogs(TestInfo test) {
        for (Page page : pages) {
            if (!page.isClosed()) {
                String name = test.getTestMethod().orElseThrow().getName();
                screenshot(page, "last/" + name + "-" + pages.indexOf(page));
            }
            page.context().close();
        }
        errors.removeIf(error -> expectedErrors.stream().anyMatch(error::contains));
        assertThat(errors).as("errors that the pages logged").isEmpty();
    }
}
