package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class ConsoleCitiesTest extends OperatorTest {
    @Test
    void aCityShowsWhoIsInvited() {
        Guest ann = guest("Ann");
        Guest bob = guest("Bob");
        String id = ann.calls().get("/v1/city").ok().get("id").asString();
        ann.calls().put("/v1/cities/" + id + "/builders/" + bob.id(), null).is(204);

        Page page = console("#/players/" + ann.id());
        assertThat(card(page, "Cities")).containsText("Invited");
        inspectLoaded(page, "console-city-invited");
        link(page, bob.id().substring(0, 8)).click();

        assertThat(page.locator("h1")).hasText("Bob");
    }

    @Test
    void aCityWhoseRulesFailShowsTheErrorItsStateAndItsSnapshots() {
        Guest player = guest("Ann");
        String path = "/admin/v1/cities/"
                + player.calls().get("/v1/city").ok().get("id").asString();
        platform.admin().post(path + "/snapshots", null).is(201);
        // No demo has such a bug. city-service's own tests hold this answer for rules that do.
        var broken = (ObjectNode) platform.admin().get(path).ok();
        broken.remove("view");
        broken.put(
                "error",
                "java.lang.IllegalStateException: " + MARKUP
                        + " at com.example.studio.harbour.Harbour.settle(Harbour.java:88)");
        Page page = console("#/players");
        page.route(
                "**" + path,
                route -> route.fulfill(
                        new Route.FulfillOptions().setBody(broken.toString()).setContentType("application/json")));

        page.evaluate("id => location.hash = '#/players/' + id", player.id());

        Locator cities = card(page, "Cities");
        assertThat(cities.locator(".notice")).containsText(MARKUP);
        assertThat(cities).containsText("The stored state");
        assertThat(button(cities, "Skip ahead")).hasCount(0);
        cities.getByText("Snapshots").click();
        assertThat(button(cities, "Restore")).isVisible();
        inspectLoaded(page, "console-broken-city");
        page.setViewportSize(375, 720);
        inspectLoaded(page, "console-broken-city-phone");
    }
}
