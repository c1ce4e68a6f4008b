package dev.meanwhile.internal.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --players}, a list of players as a file. */
public final class PlayersOption {
    @Option(
            names = "--players",
            paramLabel = "FILE",
            description = "The players whose ids are in this text or CSV file.")
    private @Nullable Path file;

    @Option(names = "--column", paramLabel = "HEADING", description = "The players' column, if several hold ids.")
    private @Nullable String column;

    /** Empty if no file is given. */
    public Optional<Set<UUID>> read() throws IOException {
        return file == null ? Optional.empty() : Optional.of(PlayerList.read(file, column));
    }
}
