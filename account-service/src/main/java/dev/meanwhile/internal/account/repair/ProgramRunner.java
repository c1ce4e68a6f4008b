package dev.meanwhile.internal.account.repair;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.SaveSettings;
import dev.meanwhile.internal.account.saves.UploadSpool;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import org.springframework.util.unit.DataSize;

/** Runs a repairer program. Its input and output are files, so no order of reading and writing can block it. */
@Component
class ProgramRunner implements DisposableBean {
    private static final long POLL_MILLIS = 10;
    private static final Set<Integer> CANNOT_START = Set.of(126, 127);
    private static final String START_HINT = " Check its #! line, and that its lines do not end in CRLF.";

    private final Set<ProcessTree> running = ConcurrentHashMap.newKeySet();
    private final ExecutorService readers = Executors.newCachedThreadPool(RepairerPool.daemons("repairer-stderr-"));
    private final UploadSpool spool;
    private final Duration timeLimit;
    private final DataSize sizeLimit;

    ProgramRunner(UploadSpool spool, RepairSettings settings, SaveSettings saves) {
        this.spool = spool;
        timeLimit = settings.timeLimit();
        sizeLimit = saves.size();
    }

    Payload run(Path program, InputStream save) throws RepairFailure, IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("meanwhile-repair").toRealPath();
        try {
            Path input = scratch.resolve("input");
            Path output = scratch.resolve("output");
            Files.copy(save, input);
            var builder = new ProcessBuilder(program.toString())
                    .directory(Files.createDirectory(scratch.resolve("home")).toFile())
                    .redirectInput(input.toFile())
                    .redirectOutput(output.toFile());
            execute(builder, output);
            try (InputStream repaired = Files.newInputStream(output)) {
                return spool.receive(repaired);
            }
        } finally {
            FileSystemUtils.deleteRecursively(scratch.toFile());
        }
    }

    private void execute(ProcessBuilder builder, Path output) throws RepairFailure, InterruptedException {
        ProcessTree tree = start(builder);
        running.add(tree);
        var stderr = new CompletableFuture<String>();
        String fault;
        try (tree) {
            readers.execute(() -> keepStart(tree.root().getErrorStream(), stderr));
            fault = awaitEnd(tree, output);
        } finally {
            running.remove(tree);
        }
        if (fault != null) {
            throw new RepairFailure(
                    fault, stderr.completeOnTimeout("", 1, TimeUnit.SECONDS).join());
        }
    }

    private static ProcessTree start(ProcessBuilder builder) throws RepairFailure {
        Map<String, String> environment = builder.environment();
        environment.keySet().retainAll(Set.of("PATH"));
        String home = builder.directory().toString();
        environment.putAll(Map.of("HOME", home, "TMPDIR", home, "LANG", "C.UTF-8"));
        try {
            return new ProcessTree(builder);
        } catch (IOException e) {
            throw new RepairFailure("The repairer could not be started." + START_HINT, e.toString());
        }
    }

    /** What went wrong, or null if the output is whole. */
    private @Nullable String awaitEnd(ProcessTree tree, Path output) throws InterruptedException {
        long deadline = System.nanoTime() + timeLimit.toNanos();
        while (System.nanoTime() - deadline < 0) {
            boolean exited = tree.root().waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS);
            int status = exited ? tree.root().exitValue() : 0;
            if (status != 0) {
                return "The repairer exited with status " + status + "."
                        + (CANNOT_START.contains(status) ? START_HINT : "");
            }
            boolean whole = exited && !tree.holds(output);
            long size = output.toFile().length();
            if (size > sizeLimit.toBytes()) {
                return RepairFailure.tooLarge(sizeLimit);
            }
            if (whole) {
                return size == 0 ? "The repairer wrote nothing." : null;
            }
            if (exited) {
                Thread.sleep(5 * POLL_MILLIS);
            }
        }
        return RepairFailure.tooSlow(timeLimit);
    }

    private static void keepStart(InputStream stream, CompletableFuture<String> start) {
        try (stream) {
            start.complete(new String(stream.readNBytes(RepairFailure.STDERR_LENGTH), UTF_8));
            stream.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            start.complete("");
        }
    }

    @Override
    public void destroy() {
        running.forEach(ProcessTree::close);
        readers.shutdown();
    }
}
