package dev.meanwhile.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.meanwhile.sdk.MeanwhileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** One record, kept as JSON with the number of its format. */
public final class StateFile<T> {
    private static final String FORMAT = "1";

    private final Disk disk;
    private final Path file;
    private final Class<T> type;

    public StateFile(Disk disk, Path file, Class<T> type) {
        this.disk = disk;
        this.file = file;
        this.type = type;
    }

    /** Empty if the file is missing or damaged, so that a game can always start. */
    public Optional<T> read() {
        try {
            String text = new String(Files.readAllBytes(file), UTF_8);
            if (!(JsonParser.parseString(text) instanceof JsonObject stored)) {
                return Optional.empty();
            }
            if (!Json.text(stored, "format", FORMAT).equals(FORMAT)) {
                throw new MeanwhileException("newer_format", file + " was written by a newer version of the SDK.");
            }
            return Optional.ofNullable(Json.GSON.fromJson(stored.get("state"), type));
        } catch (NoSuchFileException | JsonParseException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void write(T state) {
        try {
            disk.replace(
                    file,
                    Json.object("format", FORMAT, "state", state).toString().getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
