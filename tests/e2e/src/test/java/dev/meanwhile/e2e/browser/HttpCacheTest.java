package dev.meanwhile.e2e.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two players use one browser, and each has a save at version 1. */
class HttpCacheTest extends BrowserTest {
    private static final String SAVE = "/v1/saves/main";

    private final Caller ann = playerWithSave("Ann's");
    private final Caller bob = playerWithSave("Bob's");
    private HttpServer proxy;
    private volatile boolean lettingSavesBeStored;
    private Page page;

    @BeforeEach
    void openAnEmptyPage() throws IOException {
        proxy = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        proxy.createContext("/", this::forward);
        proxy.start();
        page = open("http://127.0.0.1:" + proxy.getAddress().getPort() + "/empty");
    }

    @AfterEach
    void stop() {
        proxy.stop(0);
    }

    @Test
    void eachGetsTheirOwnSave() {
        assertThat(List.of(fetchAs(ann), fetchAs(bob))).containsExactly("Ann's", "Bob's");
    }

    @Test
    void aSaveThatTheBrowserStoredEarlierIsNotGivenToAnother() {
        lettingSavesBeStored = true;
        fetchAs(ann);
        lettingSavesBeStored = false;

        assertThat(loadWithTheSdkAs(bob)).isEqualTo("Bob's");
        assertThat(fetchAs(bob)).isEqualTo("Bob's");
    }

    @Test
    void aScriptThatBypassesTheCacheAndNamesItsVersionGetsA304() {
        Object status = page.evaluate(
                "async (headers) => (await fetch('/v1/saves/main', {headers, cache: 'no-store'})).status",
                ann.with("If-None-Match", "\"1\"").headers());

        assertThat(status).isEqualTo(304);
    }

    private Caller playerWithSave(String save) {
        Caller player = platform.newGuest();
        player.with("If-None-Match", "*").put(SAVE, save).ok();
        return player;
    }

    private Object fetchAs(Caller player) {
        return page.evaluate("async (headers) => (await fetch('/v1/saves/main', {headers})).text()", player.headers());
    }

    private Object loadWithTheSdkAs(Caller player) {
        String code =
                player.post("/v1/me/transfer-code", "{}").ok().path("code").asString();
        return page.evaluate("""
                async (code) => {
                  const { Meanwhile } = await import("/sdk/meanwhile.js");
                  const { account, saves } = new Meanwhile(location.origin, { backgroundWork: false });
                  await account.signInWithCode(code);
                  return new TextDecoder().decode((await saves.load("main")).bytes);
                }""", code);
    }

    /** Playwright's own interception would turn the cache off. */
    private void forward(HttpExchange call) throws IOException {
        try (call) {
            String path = call.getRequestURI().toString();
            if (!path.startsWith("/v1/") && !path.startsWith("/sdk/")) {
                byte[] html = "<!doctype html><title>Empty</title>".getBytes(UTF_8);
                call.sendResponseHeaders(200, html.length);
                call.getResponseBody().write(html);
                return;
            }
            var caller = new Caller(platform.url(), Map.of());
            for (String name : List.of("Authorization", "Content-Type", "If-None-Match", "Pragma", "User-Agent")) {
                String value = call.getRequestHeaders().getFirst(name);
                caller = value == null ? caller : caller.with(name, value);
            }
            Answer answer = caller.send(
                    call.getRequestMethod(), path, call.getRequestBody().readAllBytes());
            for (String name : List.of("Cache-Control", "Content-Digest", "Content-Type", "ETag")) {
                call.getResponseHeaders().set(name, answer.header(name));
            }
            if (lettingSavesBeStored) {
                call.getResponseHeaders().set("Cache-Control", "private, no-cache, no-transform");
            }
            call.sendResponseHeaders(answer.status(), answer.bytes().length == 0 ? -1 : answer.bytes().length);
            call.getResponseBody().write(answer.bytes());
        }
    }
}
