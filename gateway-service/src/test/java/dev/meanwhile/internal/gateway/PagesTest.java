package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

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
}
