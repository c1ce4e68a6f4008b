package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Page;
import dev.meanwhile.sdk.internal.Hashes;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FrontPageTest extends GamesTest {
    @Test
    void aReleaseChangesTheTextsAndArtOfARunningPageUntilItIsRolledBack() {
        Page page = open("/");
        rename(page, "Artist");
        assertThat(page.locator(".hero img")).hasJSProperty("naturalWidth", 420);
        inspect(page, "games-front");

        Map<String, String> files = Map.of(
                "texts.json", upload("{\"front.play\": \"Spela\"}"),
                "art/covers/town.svg", upload("<svg xmlns='http://www.w3.org/2000/svg' width='7' height='7'/>"));
        platform.admin()
                .post("/admin/v1/releases", Map.of("name", "front-page", "files", files))
                .ok();
        rollOutTo(List.of(playerId(page)));

        assertThat(link(page, "Spela")).isVisible();
        assertThat(page.locator(".hero img")).hasJSProperty("naturalWidth", 7);

        rollOutTo(List.of());

        assertThat(link(page, "Play the town")).isVisible();
        assertThat(page.locator(".hero img")).hasJSProperty("naturalWidth", 420);
    }

    @Test
    void aLinkToNoRoomSaysSoAndOffersAFreshStart() {
        expectError("status of 404");
        Page page = openOnPhone("/#/pong4/NOSUCH");
        assertThat(heading(page, "That did not work")).isVisible();
        inspect(page, "games-failed-phone");

        button(page, "Play from the start").tap();
        button(page, "Play the computer").tap();

        assertThat(page.locator(".overlay")).isHidden();
        assertThat(page.getByLabel("Score").locator("li")).hasCount(4);
        inspect(page, "games-pong4-phone");
        link(page, "Meanwhile").tap();
        assertThat(link(page, "Play the town")).isVisible();
        inspect(page, "games-front-phone");
    }

    private String upload(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        platform.admin().put("/admin/v1/blobs/" + Hashes.of(bytes), bytes).ok();
        return Hashes.of(bytes);
    }

    private void rollOutTo(List<Object> players) {
        platform.admin()
                .put("/admin/v1/releases/front-page/rollout", Map.of("percent", 0, "players", players))
                .ok();
    }
}
