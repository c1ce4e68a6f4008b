package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A program and all that it starts. A child whose parent has exited is no longer a descendant, so on Linux the program
 * gets a session of its own, and its children are known by that session or by the folder that they work in.
 */
final class ProcessTree implements AutoCloseable {
    private static final File PROC = new File("/proc");
    private static final List<String> NEW_SESSION = Stream.of("/usr/bin/setsid", "/bin/setsid")
            .filter(path -> new File(path).canExecute())
            .limit(1)
            .toList();
    /** Children may fork while they are being ended. */
    private static final int ROUNDS = 100;

    private final Process root;
    private final Path folder;

    /** The builder's working folder must be new, and for this program alone. */
    ProcessTree(ProcessBuilder builder) throws IOException {
        folder = builder.directory().toPath();
        root = builder.command(Stream.concat(NEW_SESSION.stream(), builder.command().stream())
                        .toList())
                .start();
    }

    Process root() {
        return root;
    }

    /** Whether one of them has this file open, and so may have more to write. */
    boolean holds(Path file) {
        return members().stream()
                .flatMap(member -> Stream.of(list(new File(PROC, member.pid() + "/fd"))))
                .anyMatch(descriptor -> file.equals(target(descriptor)));
    }

    @Override
    public void close() {
        List<ProcessHandle> descendants = root.isAlive() ? root.descendants().toList() : List.of();
        root.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        for (int round = 0; round < ROUNDS; round++) {
            List<ProcessHandle> left = members();
            if (left.isEmpty()) {
                return;
            }
            left.forEach(ProcessHandle::destroyForcibly);
        }
    }

    private List<ProcessHandle> members() {
        return Stream.of(list(PROC))
                .filter(entry -> Character.isDigit(entry.getName().charAt(0)) && isMember(entry))
                .flatMap(entry -> ProcessHandle.of(Long.parseLong(entry.getName())).stream())
                .toList();
    }

    private boolean isMember(File process) {
        String stat;
        try {
            stat = Files.readString(process.toPath().resolve("stat"), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return false;
        }
        // After the name in brackets come the state, the parent, the group and the session.
        String[] fields = stat.substring(stat.lastIndexOf(')') + 1).strip().split(" ", 5);
        if (fields.length < 5 || fields[0].equals("Z")) {
            return false;
        }
        return fields[3].equals(Long.toString(root.pid())) || folder.equals(target(new File(process, "cwd")));
    }

    private static File[] list(File folder) {
        return requireNonNullElse(folder.listFiles(), new File[0]);
    }

    private static @Nullable Path target(File link) {
        try {
            return Files.readSymbolicLink(link.toPath());
        } catch (IOException endedOrNotOurs) {
            return null;
        }
    }
}
