package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlazaPageTest extends GamesTest {
    @Test
    void twoBrowsersChatAndOneFishesAndBuysAHat() {
        Page ann = open("/");
        rename(ann, MARKUP);
        grant(ann, Map.of("coins", 40));
        link(ann, "Plaza").click();
        buttonWith(ann, "Straw hat").click();
        assertThat(buttonWith(ann, "Straw hat")).containsText("Take off");
        Page bob = openOnPhone("/#/plaza");
        assertThat(button(bob, "Say")).isVisible();
        button(ann, "Go fishing").click();

        say(ann, "<b>Hello</b>");
        assertThat(bob.getByLabel("Chat")).containsText(MARKUP + " <b>Hello</b>");
        assertThat(bob.locator(".catch")).containsText(MARKUP + " caught a");
        assertThat(bob.getByLabel("Chat")).not().containsText("caught a");
        say(bob, "Well done!");
        assertThat(ann.getByLabel("Chat")).containsText("Well done!");
        inspect(ann, "games-plaza");
        inspect(bob, "games-plaza-phone");

        buttonWith(ann, "Sell").click();
        assertThat(ann.getByText("Catch fish, and sell them")).isVisible();
    }

    @Test
    void whatIWearIsRememberedAndARefusalIsPlain() {
        Page page = openOnPhone("/");
        grant(page, Map.of("hat.cap", 1, "coins", 120));
        link(page, "Plaza").tap();
        buttonWith(page, "Crown").tap();
        assertThat(page.locator(".toast")).containsText("You need more coins for that hat.");
        inspect(page, "games-plaza-refusal-phone");

        doubleClick(buttonWith(page, "Top hat"));
        comeBackAfterSave(page, 1);
        assertThat(buttonWith(page, "Top hat")).containsText("Take off");

        buttonWith(page, "Top hat").tap();
        comeBackAfterSave(page, 2);
        assertThat(buttonWith(page, "Top hat")).containsText("Wear");
        assertThat(buttonWith(page, "Cap")).containsText("Wear");
    }

    private static void comeBackAfterSave(Page page, int version) {
        page.waitForCondition(() -> withBackend(page, "(await backend.saves.slots())[0]?.version ?? 0")
                .equals(version));
        page.waitForCondition(() -> withBackend(page, "(await backend.shop.inventory())['hat.top'] ?? 0")
                .equals(1));
        link(page, "Meanwhile").tap();
        page.waitForCondition(
                () -> withBackend(page, "(await backend.rooms.mine()).length").equals(0));
        page.reload();
        link(page, "Plaza").tap();
    }

    private static void say(Page page, String text) {
        page.getByLabel("Say something").fill(text);
        page.getByLabel("Say something").press("Enter");
    }
}
