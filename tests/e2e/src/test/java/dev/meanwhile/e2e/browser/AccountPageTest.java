package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class AccountPageTest extends PlayerTest {
    private static final Path PAGES = EXAMPLES.resolveSibling("web/src/main/pages");

    @Test
    void aConflictIsChosenAndTheLoserCanBeRestored() {
        expectError("status of 412");
        Guest player = guest(MARKUP);
        player.calls()
                .with("If-None-Match", "*")
                .put("/v1/saves/career?label=Level+9", "tablet")
                .ok();
        platform.admin()
                .put("/admin/v1/leaderboards/pong-wins/scores/" + player.id(), Map.of("score", 1200))
                .ok();
        Page page = inGame(player, Map.of("slots", List.of("career")), "/account/");
        assertThat(page.locator(".leaderboards [aria-current]")).containsText(MARKUP + "1,200");
        inspect(page, "account-paper");

        Locator choice = ask(page, "Choose a save");
        assertThat(choice).containsText("Level 9");
        inspect(page, "account-conflict");
        choice.getByText("Keep this device's").click();
        assertThat(page.locator(".saves")).containsText("Your progress is backed up.");
        assertThat(player.calls().get("/v1/saves/career").text()).isEqualTo("phone");

        page.getByText("Earlier saves").press("Enter");
        button(page.locator("li", new Page.LocatorOptions().setHasText("Level 9")), "Restore")
                .click();
        confirm(page.locator("dialog"), "Restore");
        assertThat(page.locator(".toast")).hasText("Your save is restored.");
        assertThat(page.evaluate("`${atob(game.save.bytes)} ${game.save.version}`"))
                .isEqualTo("tablet 3");
    }

    @Test
    void anAccountIsLinkedMovedExportedAndDeleted() throws IOException {
        Guest player = guest("Ann");
        Page page = inGame(player, Map.of(), "/account/");
        linkEmail(page.locator("body"), player.id() + "@example.com");
        assertThat(page.locator(".link li")).containsText("Not verified yet");

        expectError("status of 409");
        Page reinstalled = inGame(guest("Guest"), Map.of(), "/account/");
        linkEmail(reinstalled.locator("body"), player.id() + "@example.com");
        reinstalled.getByText("Switch to Ann").click();
        assertThat(reinstalled.locator(".profile h2")).hasText("Ann");

        String code = ask(page, "Get a transfer code").locator(".code").innerText();
        Page alone = openOnPhone("/account/");
        alone.getByText("I have a code").click();
        inspect(alone, "account-sign-in");
        alone.getByLabel("Transfer code").fill(code);
        alone.keyboard().press("Enter");
        assertThat(alone.locator(".profile h2")).hasText("Ann");

        Path export = alone.waitForDownload(
                        () -> button(alone, "Download my data").click())
                .path();
        assertThat(Files.readString(export)).contains(player.id() + "@example.com");
        assertThat(alone.locator("[aria-busy]")).hasCount(0);
        confirm(ask(alone, "Delete my account"), "Delete it for good");
        assertThat(alone.locator(".toast")).hasText("Your account is deleted.");
        platform.admin().get("/admin/v1/players/" + player.id()).is(404);
    }

    @Test
    void theLinkInAMailVerifiesTheAddress() {
        Guest player = guest("Ann");
        String code = platform.awaitCodeMailedTo(linkEmail(player));

        Page page = openOnPhone("/account/#verify=" + code);
        button(page, "Verify").click();
        assertThat(page.locator(".toast")).hasText("Your address is verified.");
        assertThat(page).hasURL(platform.url() + "/account/");
        assertThat(player.calls()
                        .get("/v1/me")
                        .ok()
                        .at("/identities/0/verified")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void shippedWithAGameItTakesThatGamesServerThemeAndLanguage() {
        var hello = Map.<String, Object>of(
                "server", platform.url(), "theme", "night", "language", "es_MX", "slots", List.of("career"));
        Page page = inGame(guest("Inés"), hello, "about:blank");
        // The same server under another name is another origin, and here its files come from the disk.
        String disk = "http://localhost:" + platform.port() + "/shipped/";
        page.context().grantPermissions(List.of("local-network-access"));
        page.route(
                disk + "**",
                route -> route.fulfill(new Route.FulfillOptions()
                        .setPath(PAGES.resolve("account")
                                .resolve(route.request().url().substring(disk.length())))));
        page.navigate(disk + "index.html");
        button(page, "Hacer una copia").click();
        assertThat(page.locator(".saves")).containsText("Tu progreso tiene copia de seguridad.");
        assertThat(page.locator("body")).hasCSS("background-color", "rgb(20, 22, 43)");
        inspect(page, "account-night-es");
    }

    @Test
    void unlinkingLeavesTheAddressReadableAndRefusesInThePagesLanguage() {
        expectError("status of 4");
        Guest player = guest("Inés");
        linkEmail(player);
        Page page = inGame(player, Map.of("language", "es"), "/account/");
        Locator address = page.locator(".link li > div");
        double height = address.boundingBox().height;

        page.locator(".link li summary").click();
        assertThat(address.boundingBox().height).isEqualTo(height);
        page.getByLabel("Contraseña").fill("not the password");
        page.keyboard().press("Enter");
        assertThat(page.locator(".toast")).hasText("La contraseña es incorrecta.");
        inspect(page, "account-unlink-es");

        page.getByText("Cambiar mi nombre").click();
        page.getByLabel("Nombre").fill(" ");
        page.keyboard().press("Enter");
        assertThat(page.locator(".toast")).containsText("Eso está vacío");

        var unknown = new Route.FulfillOptions().setStatus(409).setBody("{\"code\": \"odd\", \"detail\": \"English\"}");
        page.route("**/v1/me/transfer-code", route -> route.fulfill(unknown));
        button(page, "Obtener un código").click();
        assertThat(page.locator(".toast")).hasText("No se pudo hacer. Inténtalo de nuevo (odd).");
    }

    @Test
    void everyLanguageHasEveryText() {
        JsonNode english = JsonMapper.shared().readTree(PAGES.resolve("account/texts/en.json"));
        JsonNode spanish = JsonMapper.shared().readTree(PAGES.resolve("account/texts/es.json"));
        assertThat(spanish.propertyNames()).containsExactlyElementsOf(english.propertyNames());
    }
}
