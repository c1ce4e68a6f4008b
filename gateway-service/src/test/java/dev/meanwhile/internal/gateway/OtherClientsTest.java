package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static dev.meanwhile.internal.gateway.TestGateway.callFrom;
import static dev.meanwhile.internal.gateway.TestGateway.last;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What engines and proxies send, and our own SDKs do not. */
class OtherClientsTest {
    private static final String OVERRIDE = "X-HTTP-Method-Override";

    @BeforeEach
    void echoTheMethodAndTheBody() {
        TestGateway.reset();
        TestGateway.behaviour = (request, response) -> response.sendString(
                request.receive().aggregate().asString().defaultIfEmpty("").map(body -> request.method() + " " + body));
    }

    @ParameterizedTest
    @CsvSource({"POST, PATCH, PATCH", "POST, delete, DELETE", "POST, PUT, PUT", "POST, '', POST", "PUT, DELETE, PUT"})
    void onlyAPostMayNameAnotherMethod(String sent, String named, String seen) {
        var request = TestGateway.request("/v1/me").header(OVERRIDE, named).method(sent, BodyPublishers.ofString("{}"));

        assertThat(TestGateway.send(request).body()).isEqualTo(seen + " {}");
    }

    @Test
    void aLinkCannotBecomeAWrite() {
        assertThat(call("GET /v1/me", OVERRIDE + ": DELETE").body()).isEqualTo("GET ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TRACE", "HEAD", "PUT, DELETE", "PUT\r\n" + OVERRIDE + ": DELETE"})
    void anOverrideThatIsUnknownOrAmbiguousIsRefused(String named) {
        call("POST /v1/me", OVERRIDE + ": " + named).problem(400, "invalid_method_override");
        assertThat(TestGateway.seen).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"gzip, 415", "BR, 415", "'identity, deflate', 415", "Identity, 200", "'', 200"})
    void aBodyMustComeAsItIs(String coding, int status) {
        var answer = TestGateway.send(TestGateway.request("/v1/saves/a")
                .header("Content-Encoding", coding)
                .PUT(BodyPublishers.ofByteArray(new byte[3 << 20])));

        assertThat(answer.statusCode()).isEqualTo(status);
        assertThat(answer.body().contains("unsupported_encoding")).isEqualTo(status == 415);
        assertThat(TestGateway.seen).hasSize(status == 415 ? 0 : 1);
    }

    @Test
    void aCodingWithNoBodyDoesNoHarm() {
        assertThat(call("GET /v1/me", "Content-Encoding: gzip").status()).isEqualTo(200);
    }

    @ParameterizedTest
    @CsvSource({"ws, http", "wss, https", "WSS, https"})
    void aProxyMayNameASocketsScheme(String named, String scheme) {
        callFrom("127.0.0.2", "GET /v1/me", "X-Forwarded-Proto: " + named);
        assertThat(last().headers().get("X-Meanwhile-Origin")).isEqualTo(scheme + "://game.example:8080");
    }
}
