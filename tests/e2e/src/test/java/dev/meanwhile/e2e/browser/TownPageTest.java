package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.ArrayList;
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
        assertThat(visitor.getByText("You are visiting")).isVisible();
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

    @Test
    void aDoubleClickDoesOneThingAndARoofSelectsItsHouse() {
        Page page = open("/");
        grant(page, Map.of("gems", 5));
        link(page, "Play the town").click();
        tool(page, "Field").click();
        page.locator("canvas").press("Enter");
        button(page, "Done building").click();
        doubleClick(buttonWith(page, "Sow Carrots"));
        assertThat(page.getByText("Ripe in")).isVisible();

        page.locator("canvas").press("ArrowLeft");
        page.locator("canvas").press("ArrowUp");
        tool(page, "House").click();
        page.locator("canvas").press("Enter");
        page.locator("canvas").press("Escape");
        var questions = new ArrayList<String>();
        page.onDialog(question -> {
            questions.add(question.message());
            question.accept();
        });
        doubleClick(buttonWith(page, "Finish now"));
        assertThat(page.getByText("Can be upgraded")).isVisible();
        assertThat(questions).isEmpty();

        // The camera is on the field, and the house stands one row behind it.
        var canvas = page.locator("canvas").boundingBox();
        double middle = canvas.y + canvas.height / 2;
        page.mouse().click(canvas.x + canvas.width / 2, middle);
        assertThat(heading(page, "Field")).isVisible();
        page.mouse().click(canvas.x + canvas.width / 2, middle - 75);
        assertThat(heading(page, "House")).isVisible();
        inspect(page, "games-town-roof");

        button(page, "Remove").click();
        assertThat(heading(page, "Grass")).isVisible();
        assertThat(questions).containsExactly("Remove this House for good?");
    }

    @Test
    void aVisitorIsInvitedBuildsAndIsRemovedWithNoReload() {
        Page ann = open("/#/town");
        rename(ann, MARKUP);
        Page bob = openOnPhone(sharedLink(ann));
        rename(bob, "Bob");
        assertThat(heading(bob, "’s town")).containsText(MARKUP);
        assertThat(tool(bob, "House")).isHidden();

        invite(ann, "Bob");
        assertThat(ann.getByRole(AriaRole.ALERT)).containsText("not a friend’s player ID");
        invite(ann, bob.getByLabel("My player ID").inputValue() + " ");
        assertThat(button(ann, "Withdraw")).isVisible();
        assertThat(button(bob, "Accept")).isVisible();
        inspect(ann, "games-town-inviting");
        inspect(bob, "games-town-invited-phone");
        link(bob, "Go to my own town").tap();
        assertThat(bob.getByText("invites you to build")).isVisible();
        inspect(bob, "games-town-invitation-phone");
        link(bob, MARKUP + " invites you to build").tap();

        button(bob, "Accept").tap();
        tool(bob, "House").tap();
        bob.locator("canvas").press("Enter");
        assertThat(ann.getByLabel("Stores")).containsText("460");
        assertThat(ann.getByLabel("Builders")).containsText("Bob");
        inspect(bob, "games-town-builder-phone");

        button(ann, "Remove builder").click();
        assertThat(bob.getByText("You are visiting")).isVisible();
        assertThat(tool(bob, "House")).isHidden();
        assertThat(button(bob, "Done building")).isHidden();
    }

    private static void invite(Page page, String playerId) {
        page.getByLabel("A friend’s player ID").fill(playerId);
        button(page, "Invite").click();
    }

    private static Locator tool(Page page, String title) {
        return page.locator(".build-menu button")
                .filter(new Locator.FilterOptions().setHasText(Pattern.compile("^" + title)));
    }
}
