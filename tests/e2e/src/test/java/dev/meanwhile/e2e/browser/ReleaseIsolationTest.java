package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.meanwhile.internal.platform.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Whoever may publish a release is not thereby an admin: nothing in one runs in the console's origin. */
class ReleaseIsolationTest extends PlayerTest {
    private static final String PICTURE = """
            <svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"><script>window.ran = true</script></svg>""";

    @Test
    void aPanelReachesNeitherAConsoleNorTheOriginsStorage() throws IOException {
        Page console = console("");
        Page game = anotherTab(console, "/racing/");
        openAccount(game);
        release(playerOf(game), withPanel("reach", Files.readString(Path.of("src/test/resources/browser/reach.js"))));

        game.reload();
        button(game, "Account").click();
        Locator panel = inAnyFrame(game, "section.reach");
        expectError("Content Security Policy");
        expectError("CORS policy");
        expectError("ERR_FAILED");
        button(panel, "Try every way").click();

        assertThat(panel.locator("li")).hasText(new String[] {
            "localStorage: refused",
            "sessionStorage: refused",
            "cookies: refused",
            "indexedDB: refused",
            "caches: refused",
            "service worker: refused",
            "parent: refused",
            "top: refused",
            "console in a frame: refused",
            "console in a window: refused",
            "other page in a window: refused",
            "admin route through the page: refused",
            "player's route: reached"
        });
        assertThat(button(console, "Sign out")).isVisible();
    }

    @Test
    void aNativeGameShowsAPanelWrittenToTheGuide() throws IOException {
        Guest player = guest("Ann");
        release(player.id(), withPanel("wallet", """
                export const texts = { en: { "wallet.coins": "You have {coins} coins." } };

                export default async function wallet({ h, t, api, ui, saves, host }) {
                  const { balances } = await api.get("/v1/inventory");
                  return [
                    h("p", {}, t("wallet.coins", { coins: balances.coins ?? 0 })),
                    ui.button("Keep it", async () => (await ui.confirm("Sure?", host.slots[0], "Yes")) && saves.backUp("career")),
                    h("a", { href: "/openapi/browse.js" }, "Help"),
                  ];
                }"""));
        var hello = Map.of("slots", List.of("career"), "assets", Map.of("platform", "ios", "build", "1.0"));
        Page page = inGame(player, hello, "about:blank");
        var fromSandbox = new ArrayList<String>();
        page.onRequest(request -> {
            if (request.frame() != page.mainFrame()) {
                fromSandbox.add(request.url());
            }
        });
        page.navigate("/account/");
        Locator account = page.frameLocator("iframe").locator("body");
        assertThat(account).containsText("You have 0 coins.");
        button(account, "Keep it").click();
        screenshot(page, "account-sandbox");
        confirm(account.locator("dialog"), "Yes");
        assertThat(account).containsText("Your progress is backed up.");
        assertThat(player.calls().get("/v1/saves/career").text()).isEqualTo("phone");

        Download export =
                page.waitForDownload(() -> button(account, "Download my data").click());
        assertThat(Files.readString(export.path())).contains(player.id());
        assertThat(fromSandbox)
                .as("calls that allowed-origins could refuse")
                .isNotEmpty()
                .noneMatch(url -> url.contains("/v1/"));

        expectError("status of 404");
        account.getByText("Help").click();
        assertThat(page).hasURL(platform.url() + "/openapi/browse.js");
    }

    @Test
    void theSandboxHasNoOriginEvenInAWindowOfItsOwn() {
        assertThat(open("/account/sandbox.html").evaluate("origin")).isEqualTo("null");
    }

    @Test
    void aPageOfTheSameOriginLosesHoldOfAConsoleThatItOpens() {
        Page game = open("/racing/");
        Page console = signIn(game.waitForPopup(() -> game.evaluate("void (window.opened = open('/console/'))")));
        assertThat(game.evaluate("opened.closed")).isEqualTo(true);
        assertThat(console.evaluate("opener")).isNull();
    }

    @Test
    void aReleasesPictureAndScriptDoNotRunInTheGamesPage() {
        Page page = open("/");
        assertThat(page.locator(".hero img")).hasJSProperty("naturalWidth", 420);
        String script = "window.ran = true";
        release(playerOf(page), Map.of("art/covers/town.svg", PICTURE, "script.js", script));
        assertThat(page.locator(".hero img")).hasJSProperty("naturalWidth", 7);

        Page picture = anotherTab(page, page.locator(".hero img").getAttribute("src"));
        assertThat(picture.evaluate("origin")).isEqualTo("null");
        picture.close();

        expectError("Content Security Policy");
        expectError("MIME type");
        String blob = "/v1/blobs/" + Sha256.of(script.getBytes(UTF_8));
        assertThat(page.evaluate("""
                        async ([address, script]) => {
                          const local = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
                          const tries = [import(address), import(local), navigator.serviceWorker.register(address)];
                          return (await Promise.allSettled(tries)).map((each) => each.status);
                        }""", List.of(blob, script))).isEqualTo(List.of("rejected", "rejected", "rejected"));
    }

    private static Map<String, String> withPanel(String name, String source) {
        String page = """
                {"format": 1, "theme": "paper", "languages": ["en"],
                 "panels": [{"panel": "%s"}, {"panel": "saves"}, {"panel": "privacy"}]}""";
        return Map.of("account/page.json", page.formatted(name), "account/panels/" + name + ".js", source);
    }

    private static Locator inAnyFrame(Page page, String selector) {
        Supplier<Optional<Locator>> found = () -> page.frames().stream()
                .map(frame -> frame.locator(selector))
                .filter(Locator::isVisible)
                .findFirst();
        page.waitForCondition(() -> found.get().isPresent());
        return found.get().orElseThrow();
    }
}
