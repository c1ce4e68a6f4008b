package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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
        question = ask(page, "Stop");
        assertThat(question).containsText("12 players");
        confirm(question, "Stop");
        assertThat(page.locator(".heading .badge")).hasText("stopped");
        assertThat(page.locator(".notice")).isHidden();

        confirm(ask(page, "Give to everyone"), "Give to everyone");
        assertThat(releasesOf(guest("Late"))).contains("tutorial-winner");
        platform.admin()
                .put("/admin/v1/releases/tutorial-winner/rollout", Map.of("percent", 0))
                .ok();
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
