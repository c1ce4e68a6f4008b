package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

class ReleasesTest extends OperatorTest {
    private static final String HOUSE = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 60">
            <path d="M32 34L62 46 32 59 2 46z" fill="%s"/><path d="M14 28l18 8v18l-18-8z" fill="#f0d9b0"/>
            <path d="M50 28l-18 8v18l18-8z" fill="#d8b98a"/><path d="M38 41l6-2.6v10.300l-6 2.6z" fill="#7a4d2b"/>
            <path d="M19 36l7 3v6l-7-3z" fill="#f7b733"/><path d="M32 5L54 29 32 39 10 29z" fill="%s"/>
            <path d="M32 5l22 24-22 10z" opacity=".12"/></svg>""";

    @Test
    void aFolderIsPublishedComparedRolledOutAndRolledBack(@TempDir Path folder) throws IOException {
        publish(
                "summer",
                Map.of(
                        "art/cottage.svg", HOUSE.formatted("#8cc269", "#d1603d").getBytes(UTF_8),
                        "news.json", news("Summer fair", 120).getBytes(UTF_8)));
        platform.admin()
                .put("/admin/v1/releases/summer/rollout", Map.of("percent", 100))
                .ok();
        Files.createDirectory(folder.resolve("art"));
        Files.writeString(folder.resolve("art/cottage.svg"), HOUSE.formatted("#d5e5f0", "#a9cbe6"));
        Files.writeString(folder.resolve("news.json"), news("Winter market", 150));
        Files.writeString(folder.resolve("x &amp; Š #1.txt"), MARKUP);
        Files.writeString(folder.resolve(".DS_Store"), "litter");
        Guest player = guest("Ann");
        assertThat(releasesOf(player)).contains("summer");

        Page page = console("");
        publish(page, folder, "winter");
        Locator differences = card(page, "What differs");
        assertThat(differences.locator("h3 code"))
                .hasText(new String[] {"art/cottage.svg", "news.json", "x &amp; Š #1.txt"});
        assertThat(differences.getByAltText("art/cottage.svg in summer")).not().hasJSProperty("naturalWidth", 0);
        assertThat(differences.getByAltText("art/cottage.svg in winter")).not().hasJSProperty("naturalWidth", 0);
        assertThat(differences.locator("ins").first()).containsText("Winter market");
        assertThat(differences).containsText(MARKUP);
        assertThat(releasesOf(player)).doesNotContain("winter");

        Locator question = ask(page, "Set the share");
        field(question, "Share of players (%)").fill("100");
        assertThat(question).containsText(Pattern.compile("This reaches ([1-9]\\d*) of \\1 recent"));
        inspectLoaded(page, "console-share");
        confirm(question, "Roll out");
        assertThat(card(page, "Rollout")).containsText("everyone");
        assertThat(releasesOf(player)).contains("winter");
        inspectLoaded(page, "console-release");

        question = ask(page, "Roll back");
        assertThat(question).containsText(Pattern.compile("This takes it from [1-9]"));
        confirm(question, "Roll back");
        assertThat(releasesOf(player)).contains("summer").doesNotContain("winter");
        platform.admin()
                .put("/admin/v1/releases/summer/rollout", Map.of("percent", 0))
                .ok();
        link(page, "Releases").click();
        assertThat(link(page, "winter")).isVisible();
        inspectLoaded(page, "console-releases");
    }

    @Test
    void anExperimentIsMadeStartedAndReadInPlainWords() {
        publish("short-tutorial", Map.of("tutorial.txt", "Tap to build.".getBytes(UTF_8)));
        Page page = console("#/experiments");
        Locator draft = ask(page, "New experiment");
        field(draft, "Key").fill("tutorial");
        field(draft, "Group 2").fill("short");
        field(draft, "Release").last().selectOption("short-tutorial");
        field(draft, "Metric").fill("Finished the tutorial");
        field(draft, "Event").fill("tutorial.done");
        inspectLoaded(page, "console-new-experiment");
        confirm(draft, "Save as a draft");
        Locator question = ask(page, "Start");
        assertThat(question).containsText("This enrols about");
        confirm(question, "Start");
        Locator metric = card(page, "Finished the tutorial");
        assertThat(page.locator(".heading").first()).containsText("100% of all players");
        assertThat(metric).containsText("Too few players");

        for (int count = 0; count < 12; count++) {
            Guest player = guest("Player " + count);
            sync(player);
            var done = Map.of("events", List.of(Map.of("id", "1", "name", count % 2 == 0 ? "tutorial.done" : "quit")));
            player.calls().post("/v1/events", done).ok();
        }
        JsonNode results =
                platform.admin().get("/admin/v1/experiments/tutorial/results").ok();

        // A verdict takes thousands of players, and the statistics have tests of their own.
        page.route("**/tutorial/results", route -> route.fulfill(new Route.FulfillOptions().setBody(decided(results))));
        page.reload();
        assertThat(metric).containsText("short is higher than control");
        assertThat(metric)
                .containsText("47% against 41%. The true difference is likely between +1.5 points and +10.5 points.");
        assertThat(page.locator(".notice")).containsText("Do not trust these results");
        inspectLoaded(page, "console-experiment");

        page.unrouteAll();
        page.reload();
        assertThat(card(page, "Metrics")).containsText(Pattern.compile("tutorial.done\\s+has arrived"));
        checkReleaseInUse(page, results.at("/groups/1/players").asInt());
        question = ask(page, "Stop");
        assertThat(question).containsText("12 players");
        confirm(question, "Stop");
        assertThat(page.locator(".heading .badge")).hasText("stopped");
        assertThat(page.locator(".notice")).isHidden();

        confirm(ask(page, "Give to everyone"), "Give to everyone");
        assertThat(page.locator("main"))
                .containsText("The winner is short. Its files became the release tutorial-winner.");
        inspectOnBothScreens(page, "console-winner");
        assertThat(releasesOf(guest("Late"))).contains("tutorial-winner");
        platform.admin()
                .put("/admin/v1/releases/tutorial-winner/rollout", Map.of("percent", 0))
                .ok();
    }

    @Test
    void everyChangedLineIsMarkedAndEveryFileIsCalledWhatItIs() {
        String rules = "{\n\"cap\": %d,\n\"a\": 300,\n\"cap\": 300,\n" + "\"same\": 1,\n".repeat(40)
                + "\"cost\": %d,\n\"cost\": 40,\n\"cost\": 150,\n\"cap\": 150,\n}\n";
        publish("first", Map.of("limits.txt", utf8(rules.formatted(150, 40)), "dropped.txt", utf8("Gone")));
        publish(
                "second",
                Map.of(
                        "limits.txt", utf8(rules.formatted(300, 150)),
                        "fresh.txt", utf8("Hello"),
                        "shop.json", utf8("{\"offers\": []}")));
        Page page = console("#/releases/second");
        Locator differences = card(page, "What differs");

        field(differences, "Compare with").selectOption("first");

        assertThat(differences.locator("h3 .badge"))
                .hasText(new String[] {"only in first", "new", "changed", "changed"});
        Locator limits = differences.locator("article").nth(2);
        assertThat(limits.locator("del")).hasText(new String[] {"\"cap\": 150,", "\"cost\": 40,"});
        assertThat(limits.locator("ins")).hasText(new String[] {"\"cap\": 300,", "\"cost\": 150,"});
        assertThat(differences.locator("article").last()).containsText("Before: the server's default");
        assertThat(differences.locator("article").last().locator("del").first()).isVisible();
        inspectOnBothScreens(page, "console-comparison");
    }

    @Test
    void theShareDialogShowsTheScheduleAndKeepsIt() {
        publish("weekend", Map.of("banner.txt", utf8("Sale")));
        publish("banner", Map.of("banner.txt", utf8("Welcome")));
        Instant end = Instant.now().plus(Duration.ofDays(3));
        platform.admin()
                .put("/admin/v1/releases/weekend/rollout", Map.of("percent", 0, "at", end))
                .ok();
        platform.admin()
                .put("/admin/v1/releases/banner/rollout", Map.of("percent", 0.001))
                .ok();
        Page page = console("#/releases/weekend");

        Locator question = ask(page, "Set the share");
        assertThat(question).containsText("nobody from");
        field(question, "Share of players (%)").fill("0.002");
        field(question, "From").fill("2020-01-01T10:00");
        inspectOnBothScreens(page, "console-share-schedule");
        button(question, "Roll out").click();

        Locator answer =
                page.getByRole(AriaRole.DIALOG, new Page.GetByRoleOptions().setName("The rollout has changed"));
        assertThat(answer).containsText(Pattern.compile("is in the past.*banner.*hides"));
        inspectLoaded(page, "console-rollout-warnings");
        confirm(answer, "Close");
        assertThat(card(page, "Rollout")).containsText(Pattern.compile("0.002%.*nobody from"));
        question = ask(page, "Roll back");
        assertThat(question).containsText("It cancels the schedule");
        inspectLoaded(page, "console-roll-back");
        confirm(question, "Roll back");
        platform.admin()
                .put("/admin/v1/releases/banner/rollout", Map.of("percent", 0))
                .ok();
    }

    @Test
    void cancelDuringAnUploadPublishesNothing(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("note.txt"), UUID.randomUUID().toString());
        Page page = console("#/releases");
        var held = new ArrayList<Route>();
        page.route(Pattern.compile("/admin/v1/blobs/[0-9a-f]{64}"), held::add);
        Locator dialog = ask(page, "New release");
        field(dialog, "Folder").setInputFiles(folder);
        field(dialog, "Name").fill("cancelled");
        button(dialog, "Upload").click();
        page.waitForCondition(() -> !held.isEmpty());

        button(dialog, "Cancel").click();
        page.waitForRequestFinished(() -> held.get(0).resume());

        page.unrouteAll();
        publish(page, folder, "not-cancelled");
        platform.admin().get("/admin/v1/releases/cancelled").isProblem(404, "release_not_found");
    }

    @Test
    void aDraftIsReadEditedAndDiscarded() {
        publish("hats", Map.of("hats.txt", utf8("Top hat")));
        platform.admin().post("/admin/v1/experiments", """
                {"key": "hats", "enroll": "new-players", "percent": 20,
                 "groups": [{"name": "usual", "weight": 3}, {"name": "top", "weight": 1, "release": "hats"}],
                 "metrics": [{"name": "Bought", "event": "server.purchase.hta", "kind": "conversion"},
                             {"name": "Back", "event": "hats.launch", "kind": "retention", "day": 7}]}""").ok();
        Page page = console("#/experiments/hats");
        assertThat(card(page, "Metrics")).containsText(Pattern.compile("server.purchase.hta\\s+never arrived"));
        inspectOnBothScreens(page, "console-draft");

        Locator dialog = ask(page, "Edit");
        field(dialog, "Event").first().fill("server.purchase.top");
        inspectOnBothScreens(page, "console-edit-draft");
        confirm(dialog, "Save");

        assertThat(card(page, "Metrics")).containsText(Pattern.compile("server.purchase.top.*Retention on day 7"));
        assertThat(card(page, "Groups")).containsText(Pattern.compile("usual.*3.*top.*hats"));
        assertThat(page.locator(".heading").first()).containsText("20% of new players");
        confirm(ask(page, "Discard"), "Discard");
        assertThat(page.locator("h1")).hasText("Experiments");
        platform.admin().get("/admin/v1/experiments/hats").isProblem(404, "experiment_not_found");
    }

    private static void checkReleaseInUse(Page experiment, int players) {
        link(experiment, "short-tutorial").click();
        assertThat(card(experiment, "Rollout")).containsText(players + " player");
        assertThat(card(experiment, "Rollout")).not().containsText("nobody");
        assertThat(ask(experiment, "Delete")).containsText("tutorial gives it to " + players + " player");
        inspectOnBothScreens(experiment, "console-release-in-use");
        experiment.goBack();
    }

    private static void inspectOnBothScreens(Page page, String name) {
        var desk = page.viewportSize();
        inspectLoaded(page, name);
        page.setViewportSize(390, 844);
        inspectLoaded(page, name + "-phone");
        page.setViewportSize(desk.width, desk.height);
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }

    private static String decided(JsonNode results) {
        JsonNode changed = results.deepCopy();
        ((ObjectNode) changed.path("sampleRatio")).put("alarm", true);
        ((ObjectNode) changed.at("/metrics/0/comparisons/0"))
                .setAll((ObjectNode) JsonMapper.shared().readTree("""
                {"controlPlayers": 2400, "players": 2100, "controlMean": 0.41, "mean": 0.47, "difference": 0.06,
                 "interval": [0.031, 0.089], "sequential": {"interval": [0.015, 0.105]}, "verdict": "higher"}"""));
        return changed.toString();
    }

    private static String news(String title, int prize) {
        return "{\n  \"title\": \"%s\",\n  \"days\": 7,\n  \"prize\": %d\n}".formatted(title, prize);
    }

    private static List<String> releasesOf(Guest player) {
        return sync(player)
                .path("releases")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    private static JsonNode sync(Guest player) {
        var device = Map.of("platform", "ios", "build", "1.0", "shipped", Map.of(), "downloaded", Map.of());
        return player.calls().post("/v1/assets/sync", device).ok();
    }
}
