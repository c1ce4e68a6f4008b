package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpRequest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    @Test
    void aFolderIsItsIndexWithOrWithoutTheSlash() {
        assertThat(call("GET /openapi/").body()).startsWith("<!doctype html>");
        assertThat(call("GET /openapi?a=%20b").head())
                .contains("302")
                .containsIgnoringCase("location: /openapi/?a=%20b");
        call("GET /lib/").problem(404, "not_found");
    }

    @Test
    void aScriptComesFromHereAndIsCheckedForANewerOne() {
        assertThat(call("GET /lib/preact.js").head())
                .contains("200 OK", "text/javascript", "default-src 'self';", "frame-ancestors 'none'", "no-cache")
                .doesNotContain("unsafe");
    }

    @Test
    void onlyAPageWithNoOriginRunsAScriptThatWasNotServedFromHere() {
        assertThat(call("GET /account/sandbox.html").head())
                .contains("sandbox allow-scripts", "script-src 'self' http://game.example:8080 data:;")
                .doesNotContain("allow-same-origin");
        assertThat(call("GET /account/").head()).contains("default-src 'self';").doesNotContain("script-src");
        assertThat(call("GET /racing/").head()).contains("script-src 'self' 'wasm-unsafe-eval';");
    }

    @Test
    void theSandboxGetsItsModulesWhereOnlySomeOriginsMayCall() {
        // Never closed, since that would end the event loops that it shares with TestGateway.
        var gateway = GatewayService.application()
                .run(
                        "--server.port=0",
                        "--server.address=127.0.0.1",
                        "--server.shutdown=immediate",
                        "--management.server.port=-1",
                        "--logging.level.root=warn",
                        "--meanwhile.secret=a-secret-for-tests-0123456789abcdef",
                        "--meanwhile.gateway.allowed-origins=https://game.example");
        String url = "http://127.0.0.1:" + gateway.getEnvironment().getProperty("local.server.port");
        assertThat(originsAllowedFor(url + "/account/core/ui.js")).containsExactly("*");
        assertThat(originsAllowedFor(url + "/console/api.js")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/console/", "/%63onsole/index.html", "//console/index.html", "/openapi/"})
    void whereOperatorsSignInNoOtherPageKeepsTheWindow(String path) {
        assertThat(call("GET " + path).head())
                .containsIgnoringCase("Cross-Origin-Opener-Policy: same-origin")
                .contains("frame-ancestors 'none'")
                .doesNotContain("wasm");
    }

    private static List<String> originsAllowedFor(String url) {
        return TestGateway.send(HttpRequest.newBuilder(URI.create(url)).header("Origin", "null"))
                .headers()
                .allValues("Access-Control-Allow-Origin");
    }
}
