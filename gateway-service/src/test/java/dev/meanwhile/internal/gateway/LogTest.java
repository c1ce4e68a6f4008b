package dev.meanwhile.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.problems.LogExcerpts;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import org.springframework.boot.json.JsonWriter;

class LogTest {
    @ParameterizedTest
    @ValueSource(strings = {"x", "x\n"})
    void anExceptionThatQuotesAHugeValueIsLoggedShort(String unit) {
        TestGateway.reset();
        String log = loggedBy(() -> LoggerFactory.getLogger(LogTest.class)
                .error("Failed", new IllegalStateException(unit.repeat(1 << 20))));

        assertThat(log).hasSizeLessThan(50_000).contains("IllegalStateException: x", "at " + LogTest.class.getName());
    }

    @Test
    void soItIsInALogOfJson() {
        JsonWriter<Object> line = JsonWriter.of(members -> {
            members.add("trace", "Failed: " + "x".repeat(1 << 20) + "\n\tat a frame".repeat(500));
            new LogExcerpts().customize(members);
        });

        assertThat(line.writeToString("")).hasSizeLessThan(10_000).contains("\\n\\tat a frame".repeat(500));
    }

    @Test
    void aServiceThatHangsUpIsLoggedOnceWithTheCause() {
        TestGateway.reset();
        TestGateway.behaviour = (request, response) -> response.withConnection(
                        connection -> connection.channel().close())
                .neverComplete();

        String log = loggedBy(() -> {
            for (String id : List.of("first", "second")) {
                TestGateway.call("GET /v1/stats?secret=1", "X-Request-Id: " + id)
                        .problem(503, "service_unavailable");
            }
        });

        assertThat(log.lines().filter(line -> line.contains("realtime-service does not answer")))
                .singleElement()
                .asString()
                .contains("[first]", "/v1/stats", "Exception")
                .doesNotContain("secret");
    }

    private static String loggedBy(Runnable work) {
        var log = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(log, true, UTF_8));
        try {
            work.run();
        } finally {
            System.setOut(console);
        }
        return log.toString(UTF_8);
    }
}
