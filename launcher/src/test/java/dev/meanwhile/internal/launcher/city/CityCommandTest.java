package dev.meanwhile.internal.launcher.city;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.meanwhile.internal.launcher.DataOption;
import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CityCommandTest {
    private static final String VIEW = """
            "view": {"age": 90, "stocks": {"coins": 5}, "buildings": {"0,0": {}}}""";
    private static final Map<String, String> ANSWERS = Map.of(
            "",
            "{\"items\": [{\"id\": \"c\", \"type\": \"town\", \"ownerId\": \"p\"}]}",
            "/c",
            "{\"type\": \"town\", \"tick\": 90, \"players\": [{\"id\": \"p\", \"name\": \"A\\nn\", \"online\": true}], "
                    + "\"invited\": [\"q\"], " + VIEW + "}",
            "/broken",
            "{\"type\": \"town\", \"tick\": 9, \"players\": [], \"error\": \"/ by zero\", \"state\": {\"mills\": 0}}",
            "/c/forecast",
            "{\"view\": {\"age\": 3690}}",
            "/c/skip",
            "{\"catchingUp\": false, " + VIEW + "}",
            "/c/snapshots",
            "{\"items\": [{\"id\": 1200, \"asOf\": \"2030-01-01T00:00:00Z\", \"bytes\": 2048}]}",
            "/c/restore",
            "{\"replaced\": {\"id\": 1201}}");

    @TempDir
    Path data;

    private final List<String> calls = new CopyOnWriteArrayList<>();
    private HttpServer platform;

    @BeforeEach
    void startPlatform() throws IOException {
        Files.writeString(data.resolve(DataOption.ADMIN_KEY_FILE), "the-key");
        platform = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        platform.createContext("/admin/v1/cities", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            calls.add((exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body).strip());
            String answer = ANSWERS.get(exchange.getRequestURI().getPath().replace("/admin/v1/cities", ""));
            exchange.sendResponseHeaders(answer == null ? 404 : 200, 0);
            exchange.getResponseBody()
                    .write(requireNonNullElse(answer, "{\"detail\": \"No such city.\"}")
                            .getBytes(UTF_8));
            exchange.close();
        });
        platform.start();
    }

    @AfterEach
    void stopPlatform() {
        platform.stop(0);
    }

    @Test
    void showsTheErrorAndTheStateOfACityWhoseRulesFail() {
        assertThat(city("inspect", "broken").out()).contains("Its rules fail", "Error  / by zero", "\"mills\" : 0");
    }

    @Test
    void listsAndInspects() {
        assertThat(city("list", "p").out()).endsWith("c     town  p");
        assertThat(city("inspect", "c").out()).isEqualTo("""
                A town at the age of 1m 30s.

                Builder  Name       Online
                p        A n        yes
                q        (invited)  -

                View
                age           90
                stocks.coins  5
                buildings     (1)""");
        assertThat(city("inspect", "c", "--in=1h", "--json")
                        .json()
                        .at("/view/age")
                        .intValue())
                .isEqualTo(3690);
        assertThat(calls).contains("GET /admin/v1/cities?player=p", "GET /admin/v1/cities/c/forecast?age=3690");
    }

    @ParameterizedTest
    @CsvSource({"90, 90", "45m, 2700", "1D 12H, 129600", "1h1m1s, 3661"})
    void skipsATimeAsPeopleWriteIt(String time, long seconds) {
        assertThat(city("skip", "c", time).out()).startsWith("Skipped");
        assertThat(calls).containsExactly("POST /admin/v1/cities/c/skip {\"seconds\":" + seconds + "}");
    }

    @Test
    void takesAndRestoresSnapshots() {
        assertThat(city("snapshots", "c", "--take").out()).endsWith("1200      2030-01-01T00:00:00Z  2,048");
        assertThat(city("restore", "c", "1200", "--reason=razed").out()).endsWith("restore snapshot 1201.");
        assertThat(calls)
                .containsExactly(
                        "POST /admin/v1/cities/c/snapshots",
                        "GET /admin/v1/cities/c/snapshots",
                        "POST /admin/v1/cities/c/restore {\"snapshot\":1200,\"reason\":\"razed\"}");
    }

    @Test
    void aMistakeIsOneSentence() {
        city("skip", "c", "1.5h").failed(Failure.USAGE, "write a time like");
        city("inspect", "other").failed(Failure.REFUSED, "No such city.");
    }

    private Run city(String... arguments) {
        var all = new ArrayList<>(List.of("city"));
        all.addAll(List.of(arguments));
        all.addAll(List.of(
                "--data=" + data, "--url=127.0.0.1:" + platform.getAddress().getPort()));
        return Run.of(all.toArray());
    }
}
