package dev.meanwhile.internal.account.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class UploadTest {
    private final Saver player = Saver.newPlayer();

    @ParameterizedTest
    @ValueSource(ints = {1, 4096, 65_535, 65_536, 65_537, 327_680, 327_681, 16 << 20})
    void bytesComeBackAsTheyWereSent(int size) {
        byte[] bytes = Saver.noise(size, size);
        Answer stored =
                player.with("Content-Digest", digest(bytes)).create(bytes).is(201);
        assertThat(stored.header("ETag")).isEqualTo("\"1\"");
        assertThat(stored.json().path("sha256").asString()).isEqualTo(Sha256.of(bytes));

        Answer read = player.get("").is(200);
        assertThat(Arrays.mismatch(read.bytes(), bytes)).isEqualTo(-1);
        assertThat(read.header("ETag")).isEqualTo("\"1\"");
        assertThat(read.header("Content-Digest")).isEqualTo(digest(bytes));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "application/x-www-form-urlencoded",
                "multipart/form-data; boundary=x",
                "multipart/mixed",
                "text/html; charset=utf-16",
                "text/plain; charset=none",
                "*/*",
                "nonsense"
            })
    void theContentTypeMakesNoDifference(String type) {
        String body = "a=1&label=%zz\r\n--x--\r\n";
        player.caller()
                .get()
                .with("Content-Type", type)
                .with("If-None-Match", "*")
                .put(player.path() + "?label=x", body)
                .is(201);
        player.byOperator().with("Content-Type", type).replace(1, body + 2).is(200);
        assertThat(player.get("/versions/1").text()).isEqualTo(body);
        assertThat(player.text()).isEqualTo(body + 2);
        assertThat(player.get("").header("Content-Type")).isEqualTo("application/octet-stream");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void ofRacingDevicesOneWinsAndTheOthersBytesAreKept(int seen) {
        if (seen == 1) {
            player.create("first").is(201);
        }
        ExecutorService devices = Executors.newFixedThreadPool(6);
        List<CompletableFuture<Answer>> racing = IntStream.range(0, 6)
                .mapToObj(device -> CompletableFuture.supplyAsync(
                        () -> seen == 0 ? player.create("device " + device) : player.replace(1, "device " + device),
                        devices))
                .toList();
        devices.shutdown();
        assertThat(racing.stream().map(CompletableFuture::join))
                .filteredOn(answer -> answer.status() < 300)
                .hasSize(1);
        for (int device = 0; device < racing.size(); device++) {
            Answer answer = racing.get(device).join();
            String where = "";
            if (answer.status() >= 300) {
                answer.isProblem(412, "save_conflict");
                assertThat(answer.json().path("currentVersion").asInt()).isEqualTo(seen + 1);
                assertThat(answer.json().path("cause").asString()).isEqualTo("upload");
                where = "/conflicts/" + answer.json().path("conflictId").asString();
            }
            assertThat(player.get(where).is(200).text()).isEqualTo("device " + device);
        }
    }

    @Test
    void aRepeatedWriteSucceedsAndMakesOneVersion() {
        assertThat(player.create("one").is(201).json())
                .isEqualTo(player.create("one").is(201).json());
        assertThat(player.replace(1, "two").is(200).json())
                .isEqualTo(player.replace(1, "two").is(200).json());
        assertThat(player.versions()).containsExactly(2L, 1L);
        assertThat(player.get("/conflicts").ok().path("items")).isEmpty();
    }

    @Test
    void nothingReplacesASaveThatItNeverRead() {
        player.create("a year of play");
        player.put("fresh").isProblem(428, "precondition_required");
        player.with("If-Match", "*").put("fresh").isProblem(428, "precondition_required");
        player.create("fresh").isProblem(412, "save_conflict");
        player.replace(7, "fresh").isProblem(412, "save_conflict");
        for (String bad : List.of("\"0\"", "\"-1\"", "\"1\", \"2\"", "\"1", "9".repeat(30))) {
            player.with("If-Match", bad).put("fresh").isProblem(400, "invalid_precondition");
        }
        assertThat(player.text()).isEqualTo("a year of play");
        assertThat(player.in("other")
                        .replace(1, "x")
                        .is(412)
                        .json()
                        .path("currentVersion")
                        .asInt())
                .isZero();
    }

    @Test
    void aDevicesClockDecidesNothing() {
        player.with("Last-Modified", "Fri, 01 Jan 2100 00:00:00 GMT").create("ahead");
        player.with("Last-Modified", "Sat, 01 Jan 2000 00:00:00 GMT")
                .replace(1, "behind")
                .is(200);
        assertThat(player.text()).isEqualTo("behind");
    }

    @Test
    void badUploadsMakeNoVersion() {
        player.create("good");
        player.with("Content-Digest", digest(new byte[1])).replace(1, "bad").isProblem(422, "checksum_mismatch");
        player.with("Content-Digest", "md5=:AAAA:").replace(1, "bad").isProblem(400, "invalid_digest");
        player.replace(1, "").isProblem(422, "empty_save");
        byte[] huge = new byte[(16 << 20) + 1];
        assertThat(player.replace(1, huge).isProblem(413, "too_large")).contains("16 MiB");
        player.replace(1, HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(huge)))
                .is(413);
        Caller replacing = player.caller().get().with("If-Match", "\"1\"");
        replacing.put(player.path() + "?label=%00", "bad").isProblem(422, "invalid_text");
        replacing.put(player.path() + "?label=" + "x".repeat(201), "bad").isProblem(422, "invalid_label");
        player.in("a%20b").create("bad").isProblem(400, "invalid_slot");
        assertThat(player.versions()).containsExactly(1L);
    }

    @Test
    void stalledUploadsHoldNoConnectionAndCutOffOnesLeaveNothing() throws IOException {
        player.create("good");
        var spooled = Accounts.service()
                .bean(MeterRegistry.class)
                .get("meanwhile.saves.spool.bytes")
                .gauge();
        var stalled = new ArrayList<Socket>();
        for (int i = 0; i < 20; i++) {
            var socket =
                    new Socket("127.0.0.1", URI.create(Accounts.service().url()).getPort());
            stalled.add(socket);
            String head = String.join(
                    "\r\n",
                    "PUT /v1/saves/main HTTP/1.1",
                    "Host: localhost",
                    "If-Match: \"1\"",
                    "Authorization: " + player.caller().get().headers().get("Authorization"),
                    "Content-Length: 200000",
                    "",
                    "");
            socket.getOutputStream().write(head.getBytes(UTF_8));
            socket.getOutputStream().write(new byte[100_000]);
        }
        await().until(() -> spooled.value() == 20 * (100_000 - 65_536));
        player.in("other").create("not held up").is(201);
        for (Socket socket : stalled) {
            socket.close();
        }
        await().until(() -> spooled.value() == 0);
        assertThat(player.versions()).containsExactly(1L);
    }

    @Test
    void aPlayerHasALimitedNumberOfSlots() {
        IntStream.range(0, 32)
                .forEach(slot -> player.in("slot-" + slot).create("x").is(201));
        assertThat(player.create("x").isProblem(409, "too_many_slots")).contains("32");
        player.in("slot-0").replace(1, "y").is(200);
        JsonNode slots = player.caller().get().get("/v1/saves").ok().path("items");
        assertThat(slots).hasSize(32);
        assertThat(slots.path(0).path("version").asInt()).isEqualTo(2);
    }

    @Test
    void aDeviceThatIsUpToDateDownloadsNothing() {
        player.create("one");
        player.with("If-None-Match", "\"1\"").get("").is(304);
        player.replace(1, "two");
        assertThat(player.with("If-None-Match", "\"1\"").text()).isEqualTo("two");
    }

    @Test
    void aPlayerHoldsOnlyAShareOfTheSpool() {
        UploadSpool spool = Accounts.service().bean(UploadSpool.class);
        byte[] large = Saver.noise(200_000, 1);
        // Stands for 32 stalled uploads of the largest size.
        spool.take(player.id(), 32L << 24);
        try {
            assertThat(player.create(large).isProblem(503, "too_many_uploads")).contains("One player");
            Saver.newPlayer().create(large).is(201);
        } finally {
            spool.giveBack(player.id(), 32L << 24);
        }
        player.create(large).is(201);
    }

    @Test
    void anotherPlayerSeesNoneOfIt() {
        player.create("mine");
        String conflict = player.create("lost").json().path("conflictId").asString();
        Saver other = Saver.newPlayer();
        other.get("").isProblem(404, "save_not_found");
        other.get("/versions").isProblem(404, "save_not_found");
        other.get("/versions/1").isProblem(404, "version_not_found");
        other.saves("theirs").get("/conflicts/" + conflict).isProblem(404, "conflict_not_found");
        other.post("/restore", Map.of("conflictId", conflict)).isProblem(404, "conflict_not_found");
    }

    private static String digest(byte[] bytes) {
        return "sha-256=:" + Base64.getEncoder().encodeToString(Sha256.digest().digest(bytes)) + ":";
    }
}
