package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RewardPanelTest extends OperatorTest {
    @AfterEach
    void rollBack() {
        platform.admin().put("/admin/v1/releases/reward-panel/rollout", Map.of("percent", 0));
    }

    @Test
    void aReleaseBringsAPanelThatCallsTheGamesOwnRoute() {
        publish(console(""), EXAMPLES.resolve("reward-panel"), "reward-panel");
        platform.admin()
                .put("/admin/v1/releases/reward-panel/rollout", Map.of("percent", 100))
                .ok();

        Page game = open("/racing/");
        Locator account = game.frameLocator("iframe").locator("body");
        button(game, "Account").click();
        Locator sandbox = account.frameLocator("iframe").locator("body");
        button(sandbox, "Claim today's reward").click();
        assertThat(sandbox).containsText("Day 1: you got 10 coins.");
        inspect(game, "account-reward");

        expectError("status of 503");
        var down = new Route.FulfillOptions().setStatus(503).setBody("{\"code\": \"service_unavailable\"}");
        game.route("**/v1/assets/sync", route -> route.fulfill(down));
        game.reload();
        button(game, "Account").click();
        assertThat(account).containsText("Saved games");
        assertThat(account).not().containsText("Daily reward");
    }
}
