package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.meanwhile.internal.testing.ApiDescription;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** Finding a player, and reading what was done and what one may do. */
class ConsoleLookupTest extends OperatorTest {
    @Test
    void theShortIdFindsItsPlayerAndBackKeepsTheSearch() {
        String shortId = guest("Wanted").id().substring(0, 8);
        guest("Other");
        Page page = console("#/players");
        page.getByLabel("Name, email address or id").fill(shortId + "\u200B");
        page.keyboard().press("Enter");
        assertThat(page.locator("tbody tr")).hasCount(1);
        link(page, "Wanted").click();
        assertThat(page.locator("h1")).hasText("Wanted");

        page.goBack();
        assertThat(page.getByLabel("Name, email address or id")).hasValue(shortId);
        page.reload();
        assertThat(page.locator("tbody tr")).hasCount(1);

        link(page, "Players").click();
        assertThat(page.getByLabel("Name, email address or id")).isEmpty();
        assertThat(link(page, "Other")).isVisible();
    }

    @Test
    void aChangedRoleShowsWithoutANewSignIn() {
        String name = UUID.randomUUID().toString();
        platform.admin()
                .post("/admin/v1/operators", Map.of("name", name, "role", "viewer", "password", "a long password"))
                .ok();
        Page page = open("/console/#/players/" + guest("Ann").id());
        button(page, "Use a name and password").click();
        page.getByLabel("Name").fill(name);
        page.getByLabel("Password").fill("a long password");
        page.keyboard().press("Enter");
        assertThat(page.locator("h1")).hasText("Ann");
        assertThat(button(page, "Grant")).isHidden();

        platform.admin()
                .send("PATCH", "/admin/v1/operators/" + name, Map.of("role", "support"))
                .ok();

        assertThat(page.locator(".me .badge")).hasText("support");
        assertThat(button(page, "Grant")).isVisible();
    }

    @Test
    void theAuditLogReadsAsSentencesWithoutUploads() {
        Guest player = guest(MARKUP);
        String release = "audited-" + player.id().substring(0, 8);
        publish(release, Map.of("notes.txt", player.id().getBytes(UTF_8)));
        platform.admin()
                .keyed()
                .post(
                        "/admin/v1/players/" + player.id() + "/grants",
                        Map.of("changes", Map.of("coins", 500), "reason", "Ticket 9"))
                .ok();

        Page page = console("#/audit");
        assertThat(page.locator("tbody")).containsText("admin-key published the release " + release + " with 1 file.");
        assertThat(page.locator("tbody")).containsText("admin-key granted +500 coins to " + MARKUP + ".");
        assertThat(page.locator("tbody")).not().containsText("uploaded the file");
        inspectLoaded(page, "console-audit-sentences");
        page.setViewportSize(375, 720);
        inspectLoaded(page, "console-audit-phone");

        page.getByLabel("File uploads").selectOption("Shown");
        button(page, "Filter").click();
        assertThat(page.locator("tbody")).containsText("uploaded the file");
        page.getByLabel("Player id").fill(player.id().substring(0, 8));
        button(page, "Filter").click();
        assertThat(page.locator("tbody tr")).hasCount(1);
    }

    @Test
    void everyAuditedRouteHasASentence() {
        List<String> routes = ApiDescription.routes().stream()
                .filter(route -> route.path().startsWith("/admin/"))
                .filter(route ->
                        !route.method().equals("GET") && !route.access().equals("anyone"))
                .map(route -> route.method() + " " + route.path())
                .toList();

        Object unworded = open("/console/").evaluate("""
                async (routes) => {
                  const { describe } = await import("/console/audit/sentences.js");
                  return routes.filter((each) => !describe({ method: each.split(" ")[0], route: each.split(" ")[1] }));
                }""", routes);

        assertThat(routes).isNotEmpty();
        assertThat(unworded).as("routes that audit/sentences.js lacks").isEqualTo(List.of());
    }
}
