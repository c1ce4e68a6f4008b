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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

class CommandLineTest {
    @Command(name = "fetch")
    static class Fetch implements Runnable {
        @Mixin
        ConnectionOptions remote;

        @Parameters
        String path;

        @Override
        public void run() {
            JsonNode answer = remote.admin().get(path);
            remote.print(answer, "Hello, " + answer.path("caller").asString());
        }
    }

    private record Result(int exitCode, String out, String err) {}

    @TempDir
    Path data;

    private HttpServer platform;

    @BeforeEach
    void startPlatform() throws IOException {
        Files.writeString(data.resolve(DataOption.ADMIN_KEY_FILE), "the-key\r\n");
        platform = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        platform.createContext("/", exchange -> {
            int status = Integer.parseInt(exchange.getRequestURI().getPath().substring(1));
            String caller = exchange.getRequestHeaders().getFirst("Authorization");
            String body = status == 200 ? "{\"caller\":\"" + caller + "\"}" : "{\"detail\":\"It is\\ntoo late.\"}";
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
            exchange.close();
        });
        platform.start();
    }

    @AfterEach
    void stopPlatform() {
        platform.stop(0);
    }

    @Test
    void callsWithTheKeyInTheDataFolder() {
        assertThat(fetch("/200")).isEqualTo(new Result(0, "Hello, Bearer the-key", ""));
        assertThat(fetch("/200", "--json").out()).isEqualTo("{\"caller\":\"Bearer the-key\"}");
    }

    @ParameterizedTest
    @CsvSource({"409, 1", "503, 3", "403, 4"})
    void aProblemIsItsDetailOnOneLine(int status, int exitCode) {
        assertThat(fetch("/" + status)).isEqualTo(new Result(exitCode, "", "It is too late."));
    }

    @Test
    void aMistakeIsOneSentence() throws IOException {
        assertFails(fetch("/200", "--zzz"), Failure.USAGE, "--zzz");
        platform.stop(0);
        assertFails(fetch("/200"), Failure.UNREACHABLE, "--url");
        Files.delete(data.resolve(DataOption.ADMIN_KEY_FILE));
        assertFails(fetch("/200"), Failure.NOT_ALLOWED, "MEANWHILE_ADMIN_KEY");
    }

    private static void assertFails(Result result, int exitCode, String hint) {
        assertThat(result.err()).hasLineCount(1).contains(hint);
        assertThat(result.exitCode()).isEqualTo(exitCode);
    }

    private Result fetch(String... more) {
        var out = new StringWriter();
        var err = new StringWriter();
        var arguments = new ArrayList<>(List.of("fetch", "--data", data.toString()));
        arguments.add("--url=127.0.0.1:" + platform.getAddress().getPort() + "/");
        arguments.addAll(List.of(more));
        int exitCode = MeanwhileCommand.commandLine()
                .addSubcommand(new Fetch())
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
        return new Result(exitCode, out.toString().strip(), err.toString().strip());
    }
}
