package dev.meanwhile.e2e.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Steps that the tests of the account page share. */
abstract class PlayerTest extends OperatorTest {
    static final String PASSWORD = "a long password";

    /** The page in a native game, whose save holds "phone". */
    Page inGame(Guest player, Map<String, ?> hello, String path) {
        String bytes = Base64.getEncoder().encodeToString("phone".getBytes(UTF_8));
        var save = Map.of("bytes", bytes, "version", 0, "label", "Level 4");
        Page page = openOnPhone("about:blank");
        page.addInitScript("window.setUp = "
                + JsonMapper.shared()
                        .writeValueAsString(Map.of("hello", hello, "token", player.token(), "save", save)));
        page.addInitScript(Path.of("src/test/resources/browser/native-host.js"));
        page.navigate(path);
        return page;
    }

    /** The account page inside a web game. */
    static Locator accountIn(Page game) {
        return game.frameLocator("iframe").locator("body");
    }

    static Locator openAccount(Page game) {
        button(game, "Account").click();
        assertThat(accountIn(game)).containsText("Saved games");
        return accountIn(game);
    }

    /** Wins 50 coins. */
    static void race(Page game) {
        button(game, "Race").click();
        assertThat(game.locator("#outcome")).containsText("won 50 coins");
    }

    static void signIn(Locator account, String email, String password) {
        Locator form = account.locator(".sign-in > form");
        field(form, "Email address").fill(email);
        field(form, "Password").fill(password);
        button(form, "Sign in").click();
    }

    String transferCode(String playerId) {
        return platform.admin()
                .post("/admin/v1/players/" + playerId + "/transfer-code", Map.of("reason", "A test"))
                .ok()
                .path("code")
                .asString();
    }

    /** The same player on a device called Tablet. */
    Guest signInByCode(String playerId) {
        String token = platform.anonymous()
                .post("/v1/auth/transfer", Map.of("code", transferCode(playerId), "device", "Tablet"))
                .ok()
                .path("accessToken")
                .asString();
        return new Guest(playerId, token, platform.anonymous().bearing(token));
    }

    /** Who is signed in through the SDK in this page's browser. */
    static String playerOf(Page page) {
        return (String) page.evaluate("""
                async () => {
                  const { Meanwhile } = await import("/sdk/meanwhile.js");
                  return new Meanwhile(location.origin, { backgroundWork: false }).account.playerId;
                }""");
    }

    static void linkEmail(Locator account, String email) {
        account.getByText("Use an email address").click();
        field(account, "Email address").fill(email);
        field(account, "Password").fill(PASSWORD);
        button(account, "Link").click();
    }

    /** Gives the address. */
    static String linkEmail(Guest player) {
        String email = player.id() + "@example.com";
        player.calls()
                .post("/v1/me/identities", Map.of("email", email, "password", PASSWORD))
                .ok();
        return email;
    }

    /** Publishes these texts, by path, to one player. */
    void release(String playerId, Map<String, String> texts) {
        var files = new HashMap<String, byte[]>();
        texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
        releaseBytes(playerId, files);
    }

    void releaseBytes(String playerId, Map<String, byte[]> files) {
        String name = "for-" + UUID.randomUUID();
        publish(name, files);
        platform.admin()
                .put("/admin/v1/releases/" + name + "/rollout", Map.of("percent", 0, "players", List.of(playerId)))
                .ok();
    }
}
