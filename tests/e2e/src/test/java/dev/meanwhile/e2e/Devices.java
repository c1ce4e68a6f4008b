package dev.meanwhile.e2e;

import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.ShippedFiles;
import dev.meanwhile.sdk.internal.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import org.springframework.util.FileSystemUtils;

/** Makes SDK clients, each with a folder of its own, and closes them. */
public final class Devices implements AutoCloseable {
    /** Long enough for a killed replica's lease to run out on a busy machine. */
    static final Duration PATIENCE = Duration.ofSeconds(60);

    private final List<Meanwhile> opened = new ArrayList<>();
    private final Path folders;

    Devices() {
        try {
            folders = Files.createTempDirectory("meanwhile-devices");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static <T> T answerTo(CompletableFuture<T> command) {
        return Threads.join(command.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS));
    }

    /** The same name gives the same device again, as at its next launch. Nobody is signed in on a new one. */
    Meanwhile open(String url, String name, UnaryOperator<Meanwhile.Builder> changes) {
        Meanwhile.Builder usual = Meanwhile.at(url, folders.resolve(name))
                .assets("desktop", "1.0", ShippedFiles.none())
                .patience(PATIENCE)
                .withoutBackgroundWork();
        Meanwhile device = changes.apply(usual).open();
        opened.add(device);
        return device;
    }

    Meanwhile guest(String url, String name, UnaryOperator<Meanwhile.Builder> changes) {
        Meanwhile device = open(url, name, changes);
        device.account().signInAsGuest(name);
        return device;
    }

    Meanwhile guest(String url, String name) {
        return guest(url, name, UnaryOperator.identity());
    }

    @Override
    public void close() {
        opened.forEach(Meanwhile::close);
        FileSystemUtils.deleteRecursively(folders.toFile());
    }
}
