package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ColorScheme;
import dev.meanwhile.games.racing.RacingSave;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ConsoleTest extends OperatorTest {
    @Test
    void anOperatorHelpsAPlayerWhoseNameIsMarkup() {
        Guest player = guest(MARKUP);
        player.calls()
                .with("If-None-Match", "*")
                .put("/v1/saves/notes?label=Level+3", "first")
                .ok();
        player.calls()
                .with("If-Match", "\"1\"")
                .put("/v1/saves/notes?label=Level+4", "second")
                .ok();
        player.calls().get("/v1/city").ok();

        Page page = console("#/players");
        page.getByLabel("Name, email address or id").fill(player.id());
        page.keyboard().press("Enter");
        assertThat(page.locator("tbody tr")).hasCount(1);
        link(page, MARKUP).press("Enter");
        assertThat(page.locator("h1")).hasText(MARKUP);
        assertThat(card(page, "Cities")).containsText("town");

        confirm(ask(page, "Restore"), "Restore");
        assertThat(player.calls().get("/v1/saves/notes").text()).isEqualTo("first");

        expectError("status of 409");
        Locator grant = ask(page, "Grant");
        field(grant, "Currency or item").fill("gems");
        field(grant, "Amount").fill("-25");
        field(grant, "Reason").fill("Ticket 481");
        button(grant, "Grant").click();
        assertThat(grant.locator(".notice")).containsText("gems");
        field(grant, "Amount").fill("25");
        confirm(grant, "Grant");
        assertThat(card(page, "Ledger")).containsText("+25 gems");

        Locator ban = ask(page, "Ban");
        field(ban, "Reason").fill(MARKUP);
        confirm(ban, "Ban");
        assertThat(page.locator(".notice")).containsText("until it is lifted: " + MARKUP);
        inspectLoaded(page, "console-player");
        page.setViewportSize(375, 720);
        inspectLoaded(page, "console-player-phone");
        page.setViewportSize(1280, 800);

        link(page, "What operators did").click();
        assertThat(page.locator("tbody tr")).hasCount(3);
        inspectLoaded(page, "console-audit");
    }

    @Test
    void supportMendsASaveAndMovesACityAndAnAdminDeletesThePlayer() {
        Guest player = guest("Bob");
        player.calls()
                .with("If-None-Match", "*")
                .put("/v1/saves/career", "junk")
                .ok();
        player.calls().get("/v1/city").ok();
        Page page = console("#/players/" + player.id());

        Locator upload = ask(page, "Upload");
        field(upload, "File").setInputFiles(EXAMPLES.resolve("repairer/full.sav"));
        confirm(upload, "Upload");
        Locator repair = ask(page, "Repair");
        field(repair, "Repairer").selectOption("racing-results");
        confirm(repair, "Repair");
        assertThat(card(page, "Saves").locator("tbody tr").first()).containsText("a repair");
        Path saved = page.waitForDownload(() -> button(page, "Download").first().click())
                .path();
        assertThat(saved)
                .hasBinaryContent(player.calls().get("/v1/saves/career").bytes());

        Locator skip = ask(page, "Skip ahead");
        field(skip, "Hours").fill("26");
        confirm(skip, "Skip ahead");
        assertThat(card(page, "Cities")).containsText("1 d 2 h");

        Locator erase = ask(page, "Delete");
        erase.locator("[pattern]").fill(player.id().substring(0, 8));
        confirm(erase, "Delete for good");
        platform.admin().get("/admin/v1/players/" + player.id()).is(404);
    }

    @Test
    void aRepairJobIsTriedRunAndUndone() throws IOException {
        byte[] full = Files.readAllBytes(EXAMPLES.resolve("repairer/full.sav"));
        Guest stuck = guest("Stuck");
        stuck.calls().with("If-None-Match", "*").put("/v1/saves/season", full).ok();
        guest("Garbled")
                .calls()
                .with("If-None-Match", "*")
                .put("/v1/saves/season", "junk")
                .ok();

        Page page = console("#/repairs");
        Locator job = ask(page, "New job");
        field(job, "Slot").fill("season");
        field(job, "Repairer").selectOption("racing-results");
        confirm(job, "Start a dry run");
        Locator question = ask(page, "Run for real");
        assertThat(question).containsText("changes the saves of 1 player out of 2");
        assertThat(stuck.calls().get("/v1/saves/season").bytes()).isEqualTo(full);
        confirm(question, "Change their saves");

        assertThat(page.locator(".heading .badge")).hasText("done");
        assertThat(card(page, "Saves")).containsText("not a racing save");
        assertThat(RacingSave.read(stuck.calls().get("/v1/saves/season").bytes())
                        .results())
                .hasSizeLessThan(100);
        inspectLoaded(page, "console-repair-job");

        confirm(ask(page, "Undo"), "Undo");
        assertThat(page.locator(".heading .badge")).hasText("undone");
        assertThat(stuck.calls().get("/v1/saves/season").bytes()).isEqualTo(full);
        link(page, "Repair jobs").click();
        assertThat(card(page, "Repairers")).containsText("racing-results");
        inspectLoaded(page, "console-repairs");
    }

    @Test
    void roomsAndLeaderboardsAreWatchedAndCorrected() {
        Guest host = guest("Marta");
        host.calls().get("/v1/city").ok();
        String code = host.calls()
                .post("/v1/rooms/airline/join", Map.of("private", true))
                .ok()
                .path("code")
                .asString();
        platform.admin()
                .put("/admin/v1/leaderboards/pong-wins/scores/" + host.id(), Map.of("score", 900_000))
                .ok();

        Page page = console("");
        assertThat(card(page, "Cities").locator("strong")).hasText(Pattern.compile("^[1-9]"));
        assertThat(card(page, "Services")).not().containsText("does not answer");
        inspectLoaded(page, "console-overview");

        link(page, "Rooms").click();
        assertThat(link(page, code)).isVisible();
        inspectLoaded(page, "console-rooms");
        link(page, code).click();
        assertThat(card(page, "Right now")).containsText("airports");
        inspectLoaded(page, "console-room");
        // The page may ask after the room once more while it is ending.
        expectError("/admin/v1/rooms/");
        confirm(ask(page, "End the room"), "End the room");
        assertThat(page.locator("h1")).hasText("Rooms");
        assertThat(link(page, code)).isHidden();

        page.navigate("/console/#/leaderboards/pong-wins");
        assertThat(page.locator("tbody tr").first()).containsText("Marta900,000");
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        inspectLoaded(page, "console-leaderboards-dark");
        confirm(ask(page, "Remove"), "Remove");
        assertThat(link(page, "Marta")).isHidden();
    }

    @Test
    void aViewerIsOfferedNoChangeAndIsSignedOutWhenRemoved() {
        Page admin = console("#/operators");
        Locator login = ask(admin, "Add a login");
        field(login, "Name").fill("vera");
        field(login, "Password").fill("a long password");
        confirm(login, "Add");
        Locator key = ask(admin, "Make a key");
        field(key, "Name").fill("reports");
        button(key, "Make").click();
        platform.anonymous()
                .bearing(admin.locator(".secret").innerText())
                .get("/admin/v1/me")
                .ok();
        admin.keyboard().press("Escape");
        assertThat(card(admin, "API keys")).containsText("reports");
        inspectLoaded(admin, "console-operators");

        Page viewer = openOnPhone("/console/#/players/" + guest("Ann").id());
        button(viewer, "Use a name and password").click();
        inspect(viewer, "console-sign-in");
        viewer.getByLabel("Name").fill("vera");
        viewer.getByLabel("Password").fill("a long password");
        viewer.keyboard().press("Enter");
        assertThat(card(viewer, "Saves")).containsText("no save");
        assertThat(viewer.locator("main button")).hasCount(0);
        assertThat(link(viewer, "Operators")).isHidden();

        expectError("status of 401");
        button(admin.locator("tr", new Page.LocatorOptions().setHasText("vera")), "Remove")
                .click();
        confirm(admin.locator("dialog"), "Remove");
        viewer.navigate("/console/#/");
        assertThat(button(viewer, "Sign in")).isVisible();
    }

    @Test
    void aPageSaysThatItIsLoadingOrHasFailed() {
        expectError("ERR_FAILED");
        Page page = console("#/rooms");
        var held = new ArrayList<Route>();
        page.route("**/admin/v1/players?*", held::add);
        link(page, "Players").click();
        assertThat(page.locator("main")).containsText("Loading");
        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).abort();
        assertThat(page.locator("main")).containsText("The server cannot be reached");

        guest("Newest");
        page.unrouteAll();
        button(page, "Try again").click();
        assertThat(link(page, "Newest")).isVisible();
        inspectLoaded(page, "console-players");
    }
}
