package dev.meanwhile.sdk.internal;

import static dev.meanwhile.sdk.internal.Log.LOG;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.logging.Level;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Unsent events, one to a line, so that adding one costs the same however many wait. */
public final class EventLog {
    private static final int FORMAT = 1;

    /** @param player null if nobody was signed in */
    public record Entry(int format, @Nullable String player, String id, String name, double value) {}

    private final Disk disk = new Disk();
    private final Set<Entry> entries = new LinkedHashSet<>();
    private final Path file;
    private final int limit;

    public EventLog(Path file, int limit) {
        this.file = file;
        this.limit = limit;
        try {
            if (Files.exists(file)) {
                for (String line : new String(Files.readAllBytes(file), UTF_8).split("\n", -1)) {
                    parse(line).ifPresent(entries::add);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public synchronized boolean add(@Nullable String player, String name, double value) {
        if (entries.size() >= limit && !dropOneOfAnother(player)) {
            return false;
        }
        var entry = new Entry(FORMAT, player, UUID.randomUUID().toString(), name, value);
        entries.add(entry);
        try (OutputStream out = disk.append(file)) {
            out.write(lineOf(entry).getBytes(UTF_8));
        } catch (IOException e) {
            // A full disk must not stop the game, and the event is still sent from memory.
            LOG.log(Level.WARNING, "An event was not written", e);
        }
        return true;
    }

    public synchronized int size() {
        return entries.size();
    }

    public synchronized List<Entry> of(String player) {
        return entries.stream().filter(entry -> isOf(player, entry)).collect(Collectors.toList());
    }

    public synchronized void remove(List<Entry> sent) {
        if (sent.isEmpty()) {
            return;
        }
        sent.forEach(entries::remove);
        try {
            disk.replace(
                    file,
                    entries.stream()
                            .map(EventLog::lineOf)
                            .collect(Collectors.joining())
                            .getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A player who never returns must not fill the queue for good. */
    private boolean dropOneOfAnother(@Nullable String player) {
        return player != null
                && entries.stream()
                        .findFirst()
                        .filter(oldest -> !isOf(player, oldest))
                        .map(entries::remove)
                        .orElse(false);
    }

    private static boolean isOf(String player, Entry entry) {
        return entry.player() == null || entry.player().equals(player);
    }

    /** The line break comes first, so that a line torn by a kill spoils no later one. */
    private static String lineOf(Entry entry) {
        return "\n" + Json.GSON.toJson(entry);
    }

    private static Optional<Entry> parse(String line) {
        try {
            return Optional.ofNullable(Json.GSON.fromJson(line, Entry.class)).filter(entry -> entry.format() == FORMAT);
        } catch (JsonParseException torn) {
            return Optional.empty();
        }
    }
}
