package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** Writers race each other and a repair job while the platform is killed. Nothing that was acknowledged may be lost. */
@Tag("long")
class RacingWritersTest {
    /** What a slot keeps, so that every acknowledged version can be asked for afterwards. */
    private static final int VERSIONS_A_SLOT = 20;

    private final Platform platform = new Platform();
    private final ExecutorService writers = Executors.newCachedThreadPool();
    private final AtomicBoolean writing = new AtomicBoolean(true);
    private final Queue<Map.Entry<String, String>> acknowledgedSaves = new ConcurrentLinkedQueue<>();
    private final AtomicInteger grants = new AtomicInteger();
    private final AtomicInteger purchases = new AtomicInteger();

    @AfterEach
    void stop() {
        writing.set(false);
        writers.shutdownNow();
        platform.close();
    }

    @Test
    @Timeout(value = 8, unit = TimeUnit.MINUTES)
    void everyAcknowledgedWriteOutlivesKill9() throws Exception {
        platform.withVariable("MEANWHILE_SAVES_SLOTS", "10000")
                .withVariable("MEANWHILE_REPAIR_TIMELIMIT", "5m")
                .withVariable("MEANWHILE_REPAIR_FOLDER", platform.data().toString())
                .start();
        JsonNode guest = platform.anonymous().post("/v1/auth/guest", "{}").ok();
        Caller player = platform.anonymous().bearing(guest.path("accessToken").asString());
        String account = "/admin/v1/players/" + guest.path("playerId").asString();
        List<Caller> patients = Stream.generate(platform::newGuest).limit(6).toList();
        String job = startJobThatHangsHalfway(patients);

        var racing = new ArrayList<Future<?>>();
        for (int writer = 0; writer < 3; writer++) {
            long seed = writer;
            racing.add(writers.submit(() -> keepSaving(player, new Random(seed))));
            racing.add(writers.submit(() -> keepTrading(player, account)));
        }
        awaitMoreWrites(racing);
        platform.kill();
        Files.delete(platform.data().resolve("hang"));
        platform.start();
        awaitMoreWrites(racing);
        writing.set(false);
        for (Future<?> writer : racing) {
            writer.get();
        }

        acknowledgedSaves.forEach(
                save -> assertThat(Sha256.of(player.get(save.getKey()).is(200).bytes()))
                        .as(save.getKey())
                        .isEqualTo(save.getValue()));
        Map<String, Long> expected =
                Map.of("coins", 150L * grants.get() - 100L * purchases.get(), "gems", (long) purchases.get());
        assertThat(sumOfEntries(account)).isEqualTo(expected);
        JsonNode balances = player.get("/v1/inventory").ok().path("balances");
        expected.forEach((name, amount) ->
                assertThat(balances.path(name).asLong(0)).as(name).isEqualTo(amount));

        await().atMost(Duration.ofMinutes(1))
                .until(() ->
                        platform.admin().get(job).ok().path("state").asString().equals("done"));
        assertThat(platform.admin().get(job).ok().path("changed").asInt()).isEqualTo(patients.size());
        assertThat(patients)
                .map(patient -> patient.get("/v1/saves/broken").text())
                .containsOnly("save+");
    }

    /** Its repairer would show if it were applied twice, and waits once three saves have been through it. */
    private String startJobThatHangsHalfway(List<Caller> patients) throws IOException {
        patients.forEach(patient -> patient.with("If-None-Match", "*")
                .put("/v1/saves/broken", "save")
                .is(201));
        Path hang = Files.createFile(platform.data().resolve("hang"));
        Path program = Files.writeString(platform.data().resolve("append"), """
                #!/bin/sh
                echo >> '%s.runs'
                [ $(wc -l < '%1$s.runs') -gt 3 ] && while [ -e '%1$s' ]; do sleep 0.2; done
                sleep 0.3; cat; printf +
                """.formatted(hang));
        assertThat(program.toFile().setExecutable(true)).isTrue();
        Object request = Map.of("repairer", "append", "slot", "broken", "dryRun", false);
        String job = "/admin/v1/repair-jobs/"
                + platform.admin()
                        .post("/admin/v1/repair-jobs", request)
                        .ok()
                        .path("id")
                        .asString();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> platform.admin().get(job).ok().path("changed").asInt() > 0);
        return job;
    }

    private void keepSaving(Caller player, Random random) {
        long version = 0;
        for (int slot = 0; writing.get(); ) {
            String path = "/v1/saves/slot-" + slot;
            byte[] bytes = new byte[random.nextInt(5) == 0 ? 600_000 : 4096];
            random.nextBytes(bytes);
            Caller conditional =
                    version == 0 ? player.with("If-None-Match", "*") : player.with("If-Match", "\"" + version + "\"");
            Answer answer = untilAnswered(() -> conditional.put(path, bytes));
            if (answer.status() == 412) {
                version = answer.json().path("currentVersion").asLong();
            } else {
                version = answer.ok().path("version").asLong();
                acknowledgedSaves.add(Map.entry(path + "/versions/" + version, Sha256.of(bytes)));
            }
            if (version == VERSIONS_A_SLOT) {
                slot++;
                version = 0;
            }
        }
    }

    /** A call that got no answer is sent again under the same key, so the counts are exact. */
    private void keepTrading(Caller player, String account) {
        while (writing.get()) {
            Caller granting = platform.admin().keyed();
            untilAnswered(() -> granting.post(
                            account + "/grants", Map.of("changes", Map.of("coins", 150), "reason", "test")))
                    .ok();
            grants.incrementAndGet();
            for (int purchase = 0; purchase < 2; purchase++) {
                Caller buying = player.keyed();
                Answer answer = untilAnswered(() -> buying.post("/v1/shop/gem", Map.of("price", Map.of("coins", 100))));
                if (answer.status() == 200) {
                    purchases.incrementAndGet();
                } else {
                    answer.isProblem(409, "insufficient_funds");
                }
            }
        }
    }

    private static Answer untilAnswered(Callable<Answer> call) {
        return await().atMost(Duration.ofMinutes(4))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(500))
                .pollInSameThread()
                .dontCatchUncaughtExceptions()
                .ignoreException(CompletionException.class)
                .until(call, answer -> answer.status() < 502);
    }

    private void awaitMoreWrites(List<Future<?>> racing) throws Exception {
        int saves = acknowledgedSaves.size() + 30;
        int bought = purchases.get() + 10;
        await().atMost(Duration.ofMinutes(2))
                .until(() -> racing.stream().anyMatch(Future::isDone)
                        || (acknowledgedSaves.size() >= saves && purchases.get() >= bought));
        for (Future<?> writer : racing) {
            if (writer.isDone()) {
                writer.get();
            }
        }
    }

    private Map<String, Long> sumOfEntries(String account) {
        var sums = new HashMap<String, Long>();
        for (String query = ""; query != null; ) {
            JsonNode page = platform.admin().get(account + "/ledger" + query).ok();
            page.path("items")
                    .forEach(entry -> entry.path("changes")
                            .forEachEntry((name, change) -> sums.merge(name, change.asLong(), Long::sum)));
            query = page.hasNonNull("next") ? "?cursor=" + page.path("next").asString() : null;
        }
        return sums;
    }
}
