package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.sdk.internal.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import okio.ByteString;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(30)
class SavesTest {
    @AutoClose
    final FakeServer server = new FakeServer();

    final List<String> versions = new CopyOnWriteArrayList<>();
    volatile boolean losingAnswers;
    Saves saves;

    @BeforeEach
    void signIn(@TempDir Path folder) {
        server.on("/v1/saves/main", this::slot);
        Meanwhile client = server.client(folder).open();
        client.account().signInAsGuest(null);
        saves = client.saves();
    }

    @Test
    void aSaveThatWaitedBehindAConflictIsAConflictToo() throws Exception {
        versions.add("level 9");
        behind(() -> save("empty", Saves.Conflict::theirs), () -> save("still empty", Saves.Conflict::theirs));
        save("level 10", SavesTest::noConflict);

        assertThat(versions).containsExactly("level 9", "level 10");
    }

    @Test
    void aSaveThatWaitedBehindALoadOfOtherBytesIsAConflict() throws Exception {
        versions.add("level 9");
        behind(() -> saves.load("main"), () -> save("empty", Saves.Conflict::theirs));

        assertThat(versions).containsExactly("level 9");
    }

    @Test
    void aSaveThatWaitedBehindThisDevicesOwnBytesIsNoConflict() throws Exception {
        behind(() -> save("one", SavesTest::noConflict), () -> save("two", SavesTest::noConflict));
        behind(() -> saves.load("main"), () -> save("three", SavesTest::noConflict));

        assertThat(versions).containsExactly("one", "two", "three");
    }

    @Test
    void twoLostAnswersInARowMakeNoConflict() {
        losingAnswers = true;
        for (String text : List.of("one", "two")) {
            assertThatThrownBy(() -> save(text, SavesTest::noConflict)).hasMessage("unavailable");
        }
        losingAnswers = false;
        save("three", SavesTest::noConflict);

        assertThat(versions).containsExactly("one", "two", "three");
    }

    @Test
    void aRestoreNamesTheVersionThatItReplaces() {
        versions.addAll(List.of("one", "two"));
        server.on(
                "/v1/saves/main/versions",
                call -> call.answer(200, Json.object("items", List.of(Map.of("version", 2)))));
        server.on("/v1/saves/main/restore", call -> call.answer(200, "{}"));
        saves.restore("main", 1);

        assertThat(server.calls("/v1/saves/main/restore").get(0).header("If-Match"))
                .isEqualTo("\"2\"");
    }

    /** Calls {@code second} before {@code first} has run, and lets it have its turn after. */
    private void behind(Runnable first, Runnable second) throws Exception {
        var waiting = new FutureTask<>(second, true);
        var thread = new Thread(waiting);
        synchronized (saves) {
            thread.start();
            while (thread.getState() != Thread.State.BLOCKED
                    || !thread.getStackTrace()[0].getMethodName().equals("saveInTurn")) {
                thread.join(1);
            }
            first.run();
        }
        waiting.get(10, TimeUnit.SECONDS);
    }

    private void save(String text, Function<Saves.Conflict, byte[]> resolver) {
        saves.save("main", text.getBytes(UTF_8), resolver);
    }

    private static byte[] noConflict(Saves.Conflict conflict) {
        throw new AssertionError("A conflict with " + new String(conflict.theirs(), UTF_8));
    }

    private void slot(FakeServer.Call call) throws IOException {
        String etag = "\"" + versions.size() + "\"";
        if (call.exchange().getRequestMethod().equals("GET")) {
            ByteString newest = ByteString.encodeUtf8(versions.get(versions.size() - 1));
            call.with("ETag", etag)
                    .with("Content-Digest", "sha-256=:" + newest.sha256().base64() + ":")
                    .answer(200, newest.toByteArray());
        } else if (!versions.isEmpty() && !etag.equals(call.header("If-Match"))) {
            call.problem(412, "save_conflict");
        } else {
            versions.add(new String(call.body(), UTF_8));
            if (losingAnswers) {
                call.problem(504, "unavailable");
            } else {
                call.answer(200, Json.object("version", versions.size()));
            }
        }
    }
}
