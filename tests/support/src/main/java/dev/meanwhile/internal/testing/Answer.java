package dev.meanwhile.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.problems.Problem;
import java.net.http.HttpResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

public record Answer(HttpResponse<byte[]> response) {

    public int status() {
        return response.statusCode();
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return JsonMapper.shared().readTree(bytes());
    }

    /** Empty if there is none. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    /** Asserts the status. */
    public Answer is(int status) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        return this;
    }

    /** Asserts a 2xx, and gives the JSON. */
    public JsonNode ok() {
        assertThat(status()).as(this::toString).isBetween(200, 299);
        return json();
    }

    /** Asserts a problem, and gives its detail. */
    public String isProblem(int status, String code) {
        assertThat(is(status).header("Content-Type")).isEqualTo(Problem.MEDIA_TYPE);
        assertThat(json().path("code").asString()).as(this::toString).isEqualTo(code);
        return json().path("detail").asString();
    }

    @Override
    public String toString() {
        String body = text();
        return "%s %s answered %d %s"
                .formatted(
                        response.request().method(),
                        response.uri().getPath(),
                        status(),
                        body.substring(0, Math.min(body.length(), 1000)));
    }
}
