package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;

class ApiPageTest extends BrowserTest {
    @Test
    void showsTheRoutes() {
        Page page = open("/openapi");
        assertThat(page.locator(".opblock").first()).containsText("/v1/");
    }
}
