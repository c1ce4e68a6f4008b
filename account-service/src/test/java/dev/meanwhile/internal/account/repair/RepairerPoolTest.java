package dev.meanwhile.internal.account.repair;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.engine.Repairer;
import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.SaveReader;
import dev.meanwhile.internal.account.saves.SaveSettings;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.account.saves.Slot;
import dev.meanwhile.internal.account.saves.StoredSave;
import dev.meanwhile.internal.account.saves.UploadSpool;
import dev.meanwhile.internal.platform.Sha256;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepairerPoolTest {
    private static final Duration PATIENT = Duration.ofSeconds(30);
    private static final Duration HASTY = Duration.ofSeconds(1);

    @TempDir
    Path folder;

    private final Saver player = Saver.newPlayer().saves("save");

    @Test
    void noOrderOfReadingAndWritingBlocksAProgram() throws Exception {
        player.saves(Saver.noise(10 << 20, 1));
        String noisy = "head -c 1000000 /dev/zero; head -c 5000000 /dev/zero >&2; cat";
        try (Payload output = run(PATIENT, program(noisy))) {
            assertThat(output.size()).isEqualTo(1_000_000 + (10 << 20));
        }
        assertThat(run(PATIENT, program("printf x")).size()).isEqualTo(1);
    }

    @Test
    void aProgramSeesNoneOfTheServicesEnvironment() {
        String names =
                failure(PATIENT, program("env | cut -d= -f1 >&2; exit 1")).stderr();
        assertThat(names.lines()).contains("PATH").isSubsetOf("PATH", "HOME", "TMPDIR", "LANG", "PWD", "SHLVL", "_");
    }

    @ParameterizedTest
    @CsvSource({"cat; exit 3, status 3", "true, wrote nothing", "yes, 16777216 bytes", "cat; kill -9 $$, status 137"})
    void aFailureNamesItsCause(String script, String cause) {
        assertThat(failure(PATIENT, program(script)).reason()).contains(cause);
    }

    @Test
    void aScriptSavedOnWindowsGetsAHint() throws IOException {
        InstalledRepairer.Program program = program("");
        Files.writeString(program.file(), "#!/bin/sh\r\ncat\r\n");
        assertThat(failure(PATIENT, program).reason()).contains("CRLF");
    }

    @EnabledOnOs(OS.LINUX)
    @ParameterizedTest
    @ValueSource(
            strings = {"sleep 60 & echo $! >&2; wait", "cd /; sleep 60 & echo $! >&2", "setsid sleep 60 & echo $! >&2"})
    void theTimeLimitEndsAChildThatHoldsTheOutputOpen(String script) {
        RepairFailure failure = failure(HASTY, program("cat; " + script));
        assertThat(failure.reason()).contains("time limit");
        assertEnded(failure.stderr());
    }

    @EnabledOnOs(OS.LINUX)
    @Test
    void lateOutputIsWaitedForAndOtherChildrenEnd() throws Exception {
        String script = "sleep 60 >/dev/null & echo $! >'" + folder + "/pid'; printf early; (sleep 0.2; printf late) &";
        assertThat(run(PATIENT, program(script)).sha256()).isEqualTo(Sha256.of("earlylate"));
        assertEnded(Files.readString(folder.resolve("pid")));
    }

    @Test
    void aClassIsHeldToTheSameRules() {
        assertThat(failure(PATIENT, gameClass(save -> new byte[0])).reason()).contains("nothing");
        assertThat(failure(PATIENT, gameClass(save -> null)).reason()).contains("nothing");
        assertThat(failure(PATIENT, gameClass(save -> new byte[17 << 20])).reason())
                .contains("limit");
        assertThat(failure(PATIENT, gameClass(save -> {
                            throw new StackOverflowError("too\0deep");
                        }))
                        .stderr())
                .startsWith("java.lang.StackOverflowError: too\uFFFDdeep");
    }

    @Test
    void aRepairerThatHangsIsRefusedMoreWorkAndHoldsUpNoOther() throws Exception {
        var release = new CompletableFuture<byte[]>();
        InstalledRepairer hanging = gameClass(save -> release.join());
        RepairerPool pool = pool(HASTY);
        assertThatThrownBy(() -> pool.repair(hanging, newest())).hasMessageContaining("time limit");
        assertThatThrownBy(() -> pool.repair(hanging, newest())).hasMessageContainingAll("repairer_busy", "stuck");
        assertThat(pool.repair(gameClass(save -> save), newest()).size()).isEqualTo(4);
        release.complete(new byte[1]);
        await().ignoreExceptions().until(() -> pool.repair(hanging, newest()).size() == 1);
    }

    private static void assertEnded(String pid) {
        // A process that has ended but is not yet reaped has no root folder.
        assertThat(Files.exists(Path.of("/proc", Long.valueOf(pid.strip()).toString(), "root")))
                .isFalse();
    }

    private InstalledRepairer.Program program(String script) {
        String name = Programs.install(folder, "a name; with $(spaces)", script);
        return new InstalledRepairer.Program(name, false, folder.resolve(name));
    }

    private static InstalledRepairer gameClass(UnaryOperator<byte[]> code) {
        return new InstalledRepairer.GameClass(UUID.randomUUID().toString(), false, new Repairer() {
            @Override
            public String name() {
                return "test";
            }

            @Override
            public byte[] repair(byte[] save) {
                return code.apply(save);
            }
        });
    }

    private RepairFailure failure(Duration limit, InstalledRepairer repairer) {
        Throwable thrown = catchThrowable(() -> run(limit, repairer));
        assertThat(thrown).isInstanceOf(RepairFailure.class);
        return (RepairFailure) thrown;
    }

    private Payload run(Duration limit, InstalledRepairer repairer) throws RepairFailure {
        return pool(limit).repair(repairer, newest());
    }

    private StoredSave newest() {
        return Accounts.service().bean(SaveReader.class).requireNewest(new Slot(player.id(), "main"));
    }

    /** With one place for each repairer, and no waiting for it. */
    private static RepairerPool pool(Duration limit) {
        var settings = new RepairSettings(null, limit, 1, 0, 1, 1, Duration.ZERO);
        UploadSpool spool = Accounts.service().bean(UploadSpool.class);
        SaveSettings saves = Accounts.service().bean(SaveSettings.class);
        return new RepairerPool(
                new ProgramRunner(spool, settings, saves), spool, settings, saves, new SimpleMeterRegistry());
    }
}
