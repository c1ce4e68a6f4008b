package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RepairStoryTest extends OperatorTest {
    @AfterEach
    void rollBack() {
        platform.admin().put("/admin/v1/releases/fix-my-save/rollout", Map.of("percent", 0));
    }

    @Test
    void aBrokenSaveIsFixedByAButtonThatCameInARelease() {
        Page game = open("/racing/");
        var urls = new ArrayList<String>();
        game.onRequest(request -> urls.add(request.url()));
        Locator account = game.frameLocator("iframe").locator("body");
        race(game, "won 50 coins");
        race(game, "won 50 coins");
        race(game, "could not save");
        button(game, "Account").click();
        assertThat(account).containsText("only on this device");
        assertThat(button(account, "Fix my save")).isHidden();

        Page console = console("");
        publish(console, EXAMPLES.resolve("fix-my-save"), "fix-my-save");
        Locator share = ask(console, "Set the share");
        field(share, "Share of players (%)").fill("100");
        confirm(share, "Roll out");

        race(game, "could not save");
        button(game, "Account").click();
        assertThat(button(account, "Fix my save")).isVisible();
        inspect(game, "repair-story");
        button(account, "Fix my save").click();
        assertThat(account).containsText("Your save is fixed.");
        account.getByText("Earlier saves").click();
        assertThat(account.locator(".saves li")).hasCount(1);

        race(game, "won 50 coins");
        assertThat(game.locator(".figures")).hasText("5,050 coins13 of 100 rows");
        assertThat(urls).as("no URL holds a token").noneMatch(url -> url.contains("eyJ"));
    }

    private static void race(Page game, String outcome) {
        button(game, "Race").click();
        assertThat(game.locator("#outcome")).containsText(outcome);
    }
}
