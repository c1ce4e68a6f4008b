package dev.meanwhile.internal.launcher;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Option;

/** {@code --data}, which {@code up} and the commands that call it must agree on. */
public final class DataOption {
    public static final String ADMIN_KEY_VARIABLE = "MEANWHILE_ADMIN_KEY";
    public static final String ADMIN_KEY_FILE = "admin-key";

    @Option(
            names = "--data",
            paramLabel = "DIR",
            defaultValue = "${sys:meanwhile.data:-data}",
            description = "The platform's data folder (default: ${DEFAULT-VALUE}).")
    private Path folder = Path.of("");

    public Path folder() {
        return folder.toAbsolutePath().normalize();
    }

    /** The content of a one-line file, without what an editor may have added. */
    public static String readLine(Path file) throws IOException {
        return Files.readString(file).replace("\uFEFF", "").strip();
    }
}
