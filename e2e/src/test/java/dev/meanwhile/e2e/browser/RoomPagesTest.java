package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class RoomPagesTest extends GamesTest {
    @Test
    void twoBrowsersPlayPongAndALostConnectionHeals() {
        Page ann = open("/");
        rename(ann, MARKUP);
        link(ann, "Pong").click();
        assertThat(heading(ann, "Waiting for players")).isVisible();
        link(ann, "Pong").click();
        assertThat(ann).hasURL(Pattern.compile("#/pong/\\w+"));
        assertThat(button(ann, "Play the computer")).isVisible();
        inspect(ann, "games-pong-waiting");
        Page bob = open(sharedLink(ann));
        assertThat(bob.getByLabel("Score")).containsText(MARKUP);
        bob.getByText("Raw state and frames").click();

        ann.keyboard().down("ArrowUp");
        bob.locator("canvas").hover(new Locator.HoverOptions().setPosition(400, 650));

        assertThat(bob.locator("pre").first()).containsText(Pattern.compile("\"paddles\": \\[\\s+50,\\s+550"));
        bob.getByText("Raw state and frames").click();
        for (Page page : List.of(ann, bob)) {
            assertThat(page.getByLabel("Score").locator("b")).containsText(new Pattern[] {Pattern.compile("[1-9]")});
        }
        screenshot(ann, "games-pong");

        expectError("ERR_INTERNET_DISCONNECTED");
        ann.context().setOffline(true);
        assertThat(ann.getByText("Connection lost")).isVisible();
        ann.context().setOffline(false);
        assertThat(ann.getByText("Connection lost")).isHidden();

        link(bob, "Meanwhile").click();
        assertThat(heading(ann, "You win!")).isVisible();
    }

    @Test
    void twoBrowsersChatAndOneFishesAndBuysAHat() {
        Page ann = open("/");
        rename(ann, MARKUP);
        var grant = Map.of("changes", Map.of("coins", 40), "reason", "test");
        Object annsId = withBackend(ann, "backend.account.playerId");
        platform.admin()
                .keyed()
                .post("/admin/v1/players/" + annsId + "/grants", grant)
                .ok();
        link(ann, "Plaza").click();
        buttonWith(ann, "Straw hat").click();
        assertThat(buttonWith(ann, "Straw hat")).containsText("Take off");
        Page bob = openOnPhone("/#/plaza");
        assertThat(button(bob, "Say")).isVisible();
        button(ann, "Go fishing").click();

        say(ann, "<b>Hello</b>");
        assertThat(bob.getByLabel("Chat")).containsText(MARKUP + " <b>Hello</b>");
        assertThat(bob.getByLabel("Chat")).containsText("caught a");
        say(bob, "Well done!");
        assertThat(ann.getByLabel("Chat")).containsText("Well done!");
        inspect(ann, "games-plaza");
        inspect(bob, "games-plaza-phone");

        buttonWith(ann, "Sell").click();
        assertThat(ann.getByText("Catch fish, and sell them")).isVisible();
    }

    @Test
    void anAirlineQueuesOrdersUndoesOneAndSeesTheResults() {
        Page page = open("/#/airline");
        assertThat(button(page, "Find rivals")).isVisible();
        inspect(page, "games-airline-lobby");
        button(page, "Play the computer").click();
        for (String airport : List.of("London", "Paris")) {
            button(page, airport).press("Enter");
            assertThat(heading(page, airport)).isVisible();
            page.getByLabel("My bid").fill("200000");
            button(page, "Bid for a slot").click();
        }
        buttonWith(page, "Buy a propeller plane").click();
        button(page, "Open route").click();
        buttonWith(page, "Buy a jet").click();
        button(page, "Undo").click();

        assertThat(page.locator(".orders li")).hasText(new String[] {
            "Bid 200,000 at London", "Bid 200,000 at Paris", "Buy a propeller plane", "Fly Paris – London"
        });
        button(page, "End my turn").click();
        assertThat(page.getByLabel("Results of turn 1")).containsText("passengers");
        inspect(page, "games-airline");

        page.setViewportSize(375, 720);
        page.reload();
        assertThat(heading(page, "Turn 2 of 12")).isVisible();
        inspect(page, "games-airline-phone");
    }

    private static void say(Page page, String text) {
        page.getByLabel("Say something").fill(text);
        page.getByLabel("Say something").press("Enter");
    }
}
