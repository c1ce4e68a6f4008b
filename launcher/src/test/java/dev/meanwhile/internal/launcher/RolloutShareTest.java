package dev.meanwhile.internal.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class RolloutShareTest {
    private static final String RELEASE = """
            {"rollout": {"percent": 10.0, "players": []},
             "scheduled": [{"percent": 0.0, "players": [], "at": "2030-01-07T09:00:00Z"}]}""";

    private final List<Double> sharesSet = new CopyOnWriteArrayList<>();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path data;

    private HttpServer platform;

    @BeforeEach
    void startPlatform() throws IOException {
        Files.writeString(data.resolve(DataOption.ADMIN_KEY_FILE), "the-key");
        platform = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        platform.createContext("/admin/v1/releases/sale", exchange -> {
            if (exchange.getRequestMethod().equals("PUT")) {
                byte[] body = exchange.getRequestBody().readAllBytes();
                sharesSet.add(JsonMapper.shared().readTree(body).path("percent").asDouble());
            }
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(RELEASE.getBytes(UTF_8));
            exchange.close();
        });
        platform.start();
    }

    @AfterEach
    void stopPlatform() {
        platform.stop(0);
    }

    @Test
    void namingATesterDoesNotEndAShareUnasked() {
        assertThat(nameTester()).isEqualTo(Failure.USAGE);
        assertThat(nameTester("--at=2030-01-06 09:00 UTC")).isEqualTo(Failure.USAGE);

        assertThat(err.toString()).contains("Add --percent 10 to keep that share");
        assertThat(sharesSet).isEmpty();
    }

    @Test
    void aStatedShareIsSetAndNoneIsNeededOnceTheShareHasEnded() {
        assertThat(nameTester("--percent=10")).isZero();
        assertThat(nameTester("--percent=0")).isZero();
        assertThat(nameTester("--at=2030-01-08 09:00 UTC")).isZero();

        assertThat(sharesSet).containsExactly(10.0, 0.0, 0.0);
    }

    private int nameTester(String... more) {
        var arguments = new ArrayList<>(List.of("assets", "rollout", "sale", "--player=" + UUID.randomUUID()));
        arguments.add("--data=" + data);
        arguments.add("--url=127.0.0.1:" + platform.getAddress().getPort());
        arguments.addAll(List.of(more));
        return MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
    }
}
