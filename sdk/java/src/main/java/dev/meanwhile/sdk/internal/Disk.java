package dev.meanwhile.sdk.internal;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Every change that the SDK makes to files. Tests extend it to see what a kill between any two would leave. */
public class Disk {

    /** Makes the file and its folders if they are missing. */
    public OutputStream append(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        return new FileOutputStream(file.toFile(), true);
    }

    public void move(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
    }

    public void delete(Path file) throws IOException {
        Files.deleteIfExists(file);
    }

    public List<Path> entriesOf(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.collect(Collectors.toList());
        }
    }

    /** Returns once the file's bytes would outlast a loss of power. */
    public final void flush(Path file) throws IOException {
        try (var out = new FileOutputStream(file.toFile(), true)) {
            out.getFD().sync();
        }
    }

    /** A reader finds the old bytes or the new. Only this user may read them, since some are secrets. */
    public final void replace(Path file, byte[] bytes) throws IOException {
        Path draft = file.resolveSibling(file.getFileName() + ".new");
        delete(draft);
        try (OutputStream out = append(draft)) {
            draft.toFile().setReadable(false, false);
            draft.toFile().setReadable(true, true);
            out.write(bytes);
        }
        flush(draft);
        move(draft, file);
    }
}
