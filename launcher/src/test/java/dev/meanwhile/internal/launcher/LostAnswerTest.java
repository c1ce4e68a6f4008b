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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LostAnswerTest {
    private final List<String> keys = new CopyOnWriteArrayList<>();
    private final AtomicInteger answersToLose = new AtomicInteger();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path data;

    private HttpServer platform;

    @BeforeEach
    void startPlatform() throws IOException {
        Files.writeString(data.resolve(DataOption.ADMIN_KEY_FILE), "the-key");
        platform = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        platform.createContext("/", exchange -> {
            keys.add(exchange.getRequestHeaders().getFirst("Idempotency-Key"));
            int left = answersToLose.getAndDecrement();
            // The last loss is a cut connection, and those before it are a proxy's timeout.
            if (left != 1) {
                exchange.sendResponseHeaders(left > 1 ? 504 : 202, 0);
                exchange.getResponseBody().write((left > 1 ? "<html>" : "{}").getBytes(UTF_8));
            }
            exchange.close();
        });
        platform.start();
    }

    @AfterEach
    void stopPlatform() {
        platform.stop(0);
    }

    @Test
    void aWriteIsRetriedWithItsKeyAndTheNextCommandHasAnother() {
        answersToLose.set(2);
        assertThat(startJob()).isZero();
        assertThat(keys).hasSize(3).containsOnly(keys.get(0));

        assertThat(startJob()).isZero();
        assertThat(keys.get(3)).isNotEqualTo(keys.get(0));
    }

    @Test
    void aCommandThatGivesUpSaysHowToRepeatItWithTheSameKey() {
        answersToLose.set(3);
        assertThat(startJob()).isEqualTo(Failure.UNREACHABLE);
        String advice = err.toString().strip();
        assertThat(advice).contains("may have been made");

        assertThat(startJob(
                        advice.substring(advice.indexOf("--idempotency-key")).split(" ", 2)))
                .isZero();
        assertThat(keys).hasSize(4).containsOnly(keys.get(0));
    }

    private int startJob(String... more) {
        var arguments = new ArrayList<>(List.of("repair", "start", "--slot=career", "--repairer=mend", "--no-wait"));
        arguments.add("--data=" + data);
        arguments.add("--url=127.0.0.1:" + platform.getAddress().getPort());
        arguments.addAll(List.of(more));
        return MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(err))
                .execute(arguments.toArray(String[]::new));
    }
}
