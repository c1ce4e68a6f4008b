package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** Runs other processes. */
final class Programs {
    static final Path CHECKOUT = Path.of(System.getProperty("checkout", ".")).toAbsolutePath();
    static final String MEANWHILE = CHECKOUT.resolve("meanwhile").toString();

    private Programs() {}

    /** The process ends with this JVM, since Ctrl-C does not reach another session. */
    static Process start(ProcessBuilder command) throws IOException {
        Process process = command.start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        return process;
    }

    /** Linux shares a core between sessions first, so only a process with its own can be {@link #favour}ed. */
    static ProcessBuilder inOwnSession(List<String> command) {
        return new ProcessBuilder(
                        Stream.concat(Stream.of("setsid"), command.stream()).toList())
                .redirectErrorStream(true);
    }

    /** A JVM chooses its heap and its threads as in a container with one core and 1 GB, wherever it starts. */
    static ProcessBuilder forOneCore(List<String> command) {
        ProcessBuilder builder = inOwnSession(command);
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:ActiveProcessorCount=1 -XX:MaxRAM=1g");
        return builder;
    }

    static void pin(ProcessHandle process, int core) {
        // It fails for a thread that ends meanwhile.
        Awaitility.await()
                .ignoreExceptions()
                .until(() -> !process.isAlive()
                        || !outputOf("taskset", "--all-tasks", "--pid", "--cpu-list", "" + core, "" + process.pid())
                                .isEmpty());
    }

    /** Pinning keeps a process on its core, but not the machine's daemons off it. This makes them wait. */
    static void favour(ProcessHandle process) {
        try {
            Files.writeString(Path.of("/proc/" + process.pid() + "/autogroup"), "-20");
        } catch (IOException e) {
            System.out.println("Other processes will widen the gaps, since only root can raise a priority: " + e);
        }
    }

    static String outputOf(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IllegalStateException(output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
