package dev.meanwhile.internal.account.ledger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.boot.ApplicationArguments;

/** A replica in a process of its own is killed in the middle of racing grants, and the shared one takes over. */
class CrashTest {
    private static final int WRITERS = 8;
    private static final String TRADE = "{\"changes\": {\"coins\": -3, \"gems\": 1}, \"reason\": \"%s\"}";

    private final RunningService survivor = Accounts.service();
    private final Set<String> sent = ConcurrentHashMap.newKeySet();
    private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

    @Test
    void afterAKillNothingAcknowledgedIsLostAndEveryRetryCountsOnce() throws Exception {
        Guest guest = Wallets.guestWith(Map.of("coins", 3000L));
        int port = RunningService.freePort();
        var doomed = new Caller("http://127.0.0.1:" + port).bearing(RunningService.ADMIN_KEY);
        Process process = startReplica(port);
        try {
            await().atMost(Duration.ofMinutes(2))
                    .ignoreExceptions()
                    .until(() -> doomed.get("/ready").status() == 200);
            Concurrently.run(WRITERS, writer -> tradeUntilDead(doomed, guest, process));
        } finally {
            process.destroyForcibly().waitFor();
        }

        assertThat(acknowledged).hasSizeGreaterThanOrEqualTo(40).hasSizeLessThan(sent.size());
        assertThat(Wallets.history(guest, "?limit=500").findValuesAsString("reason"))
                .containsAll(acknowledged);
        sent.forEach(key -> trade(survivor.admin(), guest, key).is(200));
        long trades = sent.size();
        assertThat(Wallets.balances(guest)).isEqualTo(Map.of("coins", 3000 - 3 * trades, "gems", trades));
    }

    private Void tradeUntilDead(Caller doomed, Guest guest, Process process) {
        while (true) {
            String key = UUID.randomUUID().toString();
            sent.add(key);
            try {
                trade(doomed, guest, key).is(200);
            } catch (CompletionException cutOff) {
                return null;
            }
            acknowledged.add(key);
            if (acknowledged.size() >= 40) {
                process.destroyForcibly();
            }
        }
    }

    private static Answer trade(Caller admin, Guest guest, String key) {
        return admin.with(IdempotencyKey.HEADER, key).post(Wallets.grants(guest), TRADE.formatted(key));
    }

    private Process startReplica(int port) throws IOException {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                AccountService.class.getName(),
                "--server.port=" + port));
        Stream.of(survivor.bean(ApplicationArguments.class).getSourceArgs())
                .filter(setting -> !setting.startsWith("--server.port="))
                .forEach(command::add);
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(new File("target", "killed-replica.log"))
                .start();
    }
}
