package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.meanwhile.internal.testing.Caller;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** No change of device, account or tab loses progress, or gives it to another account unasked. */
class ProgressTest extends PlayerTest {
    private static final Map<String, ?> WITH_A_SAVE = Map.of("slots", List.of("career"));

    @Test
    void aTransferCodeTakesProgressThatWasNotBackedUp() {
        Page old = open("/racing/");
        race(old);
        Locator onOld = openAccount(old);
        button(onOld, "Get a transfer code").click();
        String code = onOld.locator(".code").innerText();

        Page phone = openOnPhone("/racing/");
        Locator onPhone = openAccount(phone);
        useCode(onPhone, code);
        screenshot(phone, "account-switch");
        confirm(onPhone.locator("dialog"), "Switch account");

        assertThat(phone.locator("#coins")).hasText("4,950 coins");
        assertThat(onPhone.locator(".saves")).containsText("Your progress is backed up.");
        assertThat(labels(playerOf(old), "versions")).containsExactly("4,950 coins");
        assertThat(labels(playerOf(old), "conflicts")).isEmpty();
    }

    @Test
    void aSwitchLeavesProgressWithTheAccountThatMadeIt() {
        Guest ann = guest("Ann");
        Page game = open("/racing/");
        race(game);
        Locator account = openAccount(game);
        String left = playerOf(game);

        button(account, "Sign in").click();
        signIn(account, linkEmail(ann), PASSWORD);
        confirm(account.locator("dialog"), "Switch account");

        assertThat(account.locator(".profile h2")).hasText("Ann");
        assertThat(game.locator("#coins")).hasText("4,900 coins");
        assertThat(labels(left, "versions")).containsExactly("4,950 coins");
        assertThat(ann.calls().get("/v1/saves").ok().path("items")).isEmpty();
    }

    @Test
    void aNativeGameSwitchesToTheOtherAccountsSave() {
        Guest ann = withSave(guest("Ann"));
        Guest left = guest("Guest");
        Page page = inGame(left, WITH_A_SAVE, "/account/");

        useCode(page.locator("body"), transferCode(ann.id()));
        confirm(page.locator("dialog"), "Switch account");

        assertThat(page.locator(".profile h2")).hasText("Ann");
        assertThat(page.evaluate("atob(game.save.bytes)")).isEqualTo("tablet");
        assertThat(left.calls().get("/v1/saves/career").text()).isEqualTo("phone");
        assertThat(labels(ann.id(), "conflicts")).isEmpty();
    }

    @Test
    void aPlayerIsToldIfTheGameCannotClearItsSave() {
        Guest ann = guest("Ann");
        Guest left = guest("Guest");
        Page page = inGame(left, WITH_A_SAVE, "/account/");

        useCode(page.locator("body"), transferCode(ann.id()));
        button(page.locator("dialog"), "Switch account").click();

        assertThat(page.getByText("Your progress came along")).isVisible();
        screenshot(page, "account-switch-stays-phone");
        assertThat(left.calls().get("/v1/saves/career").text()).isEqualTo("phone");
        assertThat(ann.calls().get("/v1/saves").ok().path("items")).isEmpty();
    }

    @Test
    void aGuestWhoCouldNotComeBackMayTakeTheirProgressAlong() {
        Guest ann = guest("Ann");
        Page page = inGame(guest("Guest"), WITH_A_SAVE, "/account/");

        useCode(page.locator("body"), transferCode(ann.id()));
        inspect(page, "account-switch-phone");
        page.getByText("Take my progress along").click();

        assertThat(page.locator(".profile h2")).hasText("Ann");
        assertThat(ann.calls().get("/v1/saves/career").text()).isEqualTo("phone");
    }

    @Test
    void aSaveThatCannotBeBackedUpIsNeverReplaced() {
        expectError("ERR_FAILED");
        expectError("status of 413");
        Guest ann = withSave(guest("Ann"));
        Page page = inGame(guest("Guest"), WITH_A_SAVE, "/account/");
        page.route("**/v1/saves/career?*", Route::abort);
        useCode(page.locator("body"), transferCode(ann.id()));
        confirm(page.locator("dialog"), "Switch account");
        assertThat(page.locator(".toast")).containsText("There is no connection.");
        assertThat(page.evaluate("game.signedInWith")).isNull();

        var tooLarge = new Route.FulfillOptions().setStatus(413).setBody("{\"code\": \"too_large\"}");
        page.route("**/v1/saves/career?*", route -> route.fulfill(tooLarge));
        button(page, "Switch account").click();
        button(page.locator("dialog"), "Switch account").click();
        confirm(page.locator("dialog"), "Go on without a backup");

        assertThat(page.locator(".saves")).containsText("This device and the cloud have different progress.");
        assertThat(page.evaluate("atob(game.save.bytes)")).isEqualTo("phone");
    }

    @Test
    void aSaveThatTheCloudHasLostIsBackedUpAgain() {
        Guest player = guest("Ann");
        Page page = inGame(player, WITH_A_SAVE, "/account/");
        expectError("status of 412");
        assertThat(button(page, "Back up now")).isVisible();
        page.evaluate("Object.assign(game.save, {version: 7, changed: false})");

        button(page, "Back up now").click();

        assertThat(page.locator(".saves")).containsText("Your progress is backed up.");
        assertThat(player.calls().get("/v1/saves/career").text()).isEqualTo("phone");
    }

    @Test
    void withNoGameASaveIsRestoredInTheCloudAndSaysSo() {
        Guest ann = withSave(guest("Ann"));
        ann.calls().with("If-Match", "\"1\"").put("/v1/saves/career", "later").ok();
        Page page = openOnPhone("/account/");
        signIn(page.locator("body"), linkEmail(ann), PASSWORD);
        assertThat(page.locator(".saves")).containsText("This save is in the cloud.");
        assertThat(button(page, "Load it here")).isHidden();

        page.getByText("Earlier saves").click();
        confirm(ask(page, "Restore"), "Restore");

        assertThat(page.locator(".toast")).hasText("It is restored in the cloud. Open the game to load it.");
        assertThat(page.locator(".saves > p")).containsText("Level 9");
        assertThat(ann.calls().get("/v1/saves/career").text()).isEqualTo("tablet");
        inspect(page, "account-no-game");

        expectError("status of 401");
        button(page.locator("li", new Page.LocatorOptions().setHasText("This device")), "Sign out")
                .click();
        confirm(page.locator("dialog"), "Sign out");
        assertThat(button(page, "Sign in")).isVisible();
        assertThat(page.locator(".profile")).isHidden();
    }

    @Test
    void twoRacingTabsShareOneCareer() {
        Page first = open("/racing/");
        Page second = anotherTab(first, "/racing/");
        assertThat(second.locator("#coins")).hasText("4,900 coins");

        race(first);
        Locator account = openAccount(first);
        var uploads = new ArrayList<Route>();
        first.route("**/v1/saves/career?*", uploads::add);
        button(account, "Back up now").click();
        first.waitForCondition(() -> !uploads.isEmpty());
        race(second);
        uploads.get(0).resume();

        assertThat(account.locator(".saves")).containsText("Your latest progress is only on this device.4,950 coins");
        assertThat(second.locator("#coins")).hasText("5,000 coins");
        assertThat(first.locator("#coins")).hasText("5,000 coins");
    }

    @Test
    void aRacingSaveThatNamesNoPlayerOpensAndIsNotTakenForAnotherAccounts() {
        Page game = open("/racing/");
        race(game);
        Locator account = openAccount(game);
        button(account, "Back up now").click();
        assertThat(account).containsText("Your progress is backed up.");
        game.evaluate("""
                const { bytes } = JSON.parse(localStorage["meanwhile.racing.v1"]);
                localStorage["meanwhile.racing.v1"] = JSON.stringify({ bytes, version: 1, changed: false });""");
        game.reload();
        assertThat(openAccount(game)).containsText("Your progress is backed up.");
        assertThat(game.locator("#coins")).hasText("4,950 coins");

        // Another page of this browser signs in as someone whose save is at version 1 too.
        game.evaluate("""
                async (code) => {
                  const { Meanwhile } = await import("/sdk/meanwhile.js");
                  await new Meanwhile(location.origin, { backgroundWork: false }).account.signInWithCode(code);
                }""", transferCode(withSave(guest("Ann")).id()));
        game.reload();
        assertThat(openAccount(game)).containsText("This device and the cloud have different progress.");
    }

    private static Guest withSave(Guest player) {
        Caller creating = player.calls().with("If-None-Match", "*");
        creating.put("/v1/saves/career?label=Level+9", "tablet").ok();
        return player;
    }

    private static void useCode(Locator account, String code) {
        account.getByText("I have a code").click();
        field(account, "Transfer code").fill(code);
        button(account, "Switch account").click();
        assertThat(account.locator("dialog")).containsText("is backed up first");
    }

    private List<String> labels(String playerId, String list) {
        return platform.admin()
                .get("/admin/v1/players/" + playerId + "/saves/career/" + list)
                .ok()
                .path("items")
                .findValuesAsString("label");
    }
}
