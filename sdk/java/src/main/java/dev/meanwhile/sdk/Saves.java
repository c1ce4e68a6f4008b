package dev.meanwhile.sdk;

import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Reply;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.StateFile;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import okhttp3.Request;
import okio.ByteString;
import org.jspecify.annotations.Nullable;

/** Cloud saves. The device remembers which version of a slot it saw last, and replaces no other without asking. */
public final class Saves {
    private static final int REMEMBERED_UPLOADS = 32;
    /** A proxy that compresses turns the ETag "3" into W/"3" or "3-br". */
    private static final Pattern VERSION = Pattern.compile("\\d{1,18}");

    public record Save(long version, byte[] bytes) {}

    /**
     * @param cause {@code upload}, {@code restore} or {@code repair}
     * @param label as it was uploaded; a restore or a repair keeps it
     * @param note what a restore or a repair did, in English
     */
    public record Version(
            String slot,
            long version,
            long size,
            String cause,
            String savedAt,
            @Nullable String label,
            @Nullable String note) {

        public Version(String slot, long version, long size, String cause, String savedAt, @Nullable String label) {
            this(slot, version, size, cause, savedAt, label, null);
        }
    }

    /** @param cause what made {@code theirs}: {@code upload}, {@code restore} or {@code repair} */
    public record Conflict(byte[] mine, byte[] theirs, String cause) {}

    /** @param unanswered hashes of uploads that may have been stored although no answer came */
    private record Seen(long version, List<String> unanswered) {
        boolean isOwnUpload(Save save) {
            return save.version() == version + 1 && unanswered.contains(Hashes.of(save.bytes()));
        }
    }

    /** How often a slot has handed the game bytes that were not its own, and the version seen before the last time. */
    private record Adoptions(long count, long previousVersion) {}

    private record Slots(Map<String, Seen> byPlayerAndSlot) {}

    private final Map<String, Adoptions> adoptions = new ConcurrentHashMap<>();
    private final Session session;
    private final StateFile<Slots> file;
    private final Map<String, Seen> seen;

    Saves(Session session, Path file) {
        this.session = session;
        this.file = new StateFile<>(new Disk(), file, Slots.class);
        this.seen = new TreeMap<>(this.file.read().map(Slots::byPlayerAndSlot).orElse(Map.of()));
    }

    /** The newest version of each slot. */
    public List<Version> slots() {
        return session.get("/v1/saves").items(Version.class);
    }

    /** Newest first. */
    public List<Version> history(String slot) {
        return session.get("/v1/saves/{}/versions?limit=500", slot).items(Version.class);
    }

    /** The newest bytes, which the next {@link #save} may then replace. Empty if the slot is. */
    public synchronized Optional<Save> load(String slot) {
        return loadAs(session.requirePlayerId(), slot);
    }

    /**
     * Stores the bytes. If the slot has a version that this device had not seen at this call, {@code resolver} gives
     * the bytes to keep: either side's, or a merge. The server keeps the loser too. No version counts as seen once
     * another player has used the slot on this device.
     *
     * @return what the slot holds now, for the game to carry on from
     */
    public Save save(String slot, byte[] bytes, Function<Conflict, byte[]> resolver) {
        return save(slot, bytes, resolver, null);
    }

    /** @param label a few words, such as "Level 3", by which a player tells this version from others */
    public Save save(String slot, byte[] bytes, Function<Conflict, byte[]> resolver, @Nullable String label) {
        String player = session.requirePlayerId();
        return saveInTurn(player, slot, bytes, label, adoptionsOf(player, slot).count(), resolver);
    }

    /** Makes an earlier version the newest, and loads it. Fails with {@code save_conflict} if another device saves meanwhile. */
    public synchronized Save restore(String slot, long version) {
        String player = session.requirePlayerId();
        Request.Builder request =
                Http.request("POST", session.http().url("/v1/saves/{}/restore", slot), Json.object("version", version));
        List<Version> newest =
                session.get("/v1/saves/{}/versions?limit=1", slot).items(Version.class);
        if (!newest.isEmpty()) {
            // By this header the server knows a second try from a second restore.
            request.header("If-Match", "\"" + newest.get(0).version() + "\"");
        }
        session.sendAs(player, request);
        return loadAs(player, slot).orElseThrow(IllegalStateException::new);
    }

    /** Has the server run a repairer on the newest version, and loads the result. */
    public synchronized Save repair(String slot, String repairer) {
        String player = session.requirePlayerId();
        HttpUrl url = session.http().url("/v1/saves/{}/repair", slot);
        session.sendAs(player, Http.request("POST", url, Json.object("repairer", repairer)));
        return loadAs(player, slot).orElseThrow(IllegalStateException::new);
    }

    private Optional<Save> loadAs(String player, String slot) {
        Seen before = seenOf(player, slot);
        Optional<Save> newest = fetch(player, slot);
        remember(player, slot, new Seen(newest.map(Save::version).orElse(0L), List.of()));
        if (newest.filter(save -> save.version() != before.version() && !before.isOwnUpload(save))
                .isPresent()) {
            adopt(player, slot, before.version());
        }
        return newest;
    }

    private synchronized Save saveInTurn(
            String player,
            String slot,
            byte[] bytes,
            @Nullable String label,
            long adoptedAtCall,
            Function<Conflict, byte[]> resolver) {
        Seen before = seenOf(player, slot);
        String hash = Hashes.of(bytes);
        var unanswered = new ArrayDeque<>(before.unanswered());
        if (unanswered.size() == REMEMBERED_UPLOADS) {
            unanswered.removeLast();
        }
        unanswered.add(hash);
        remember(player, slot, new Seen(before.version(), List.copyOf(unanswered)));

        // These bytes know nothing of what was adopted while they waited. Naming the version before it makes a
        // conflict.
        Adoptions adopted = adoptionsOf(player, slot);
        Seen base = adopted.count() == adoptedAtCall ? before : new Seen(adopted.previousVersion(), List.of());
        Save saved = store(player, slot, bytes, label, base, resolver);
        remember(player, slot, new Seen(saved.version(), List.of()));
        if (saved.version() != before.version() && !hash.equals(Hashes.of(saved.bytes()))) {
            adopt(player, slot, before.version());
        }
        return saved;
    }

    private Save store(
            String player,
            String slot,
            byte[] bytes,
            @Nullable String label,
            Seen before,
            Function<Conflict, byte[]> resolver) {
        byte[] mine = bytes;
        long replaces = before.version();
        while (true) {
            String cause;
            try {
                return upload(player, slot, mine, label, replaces);
            } catch (MeanwhileException e) {
                if (!e.code().equals("save_conflict")) {
                    throw e;
                }
                cause = Json.text(e.problem(), "cause", "upload");
            }
            Save theirs = fetch(player, slot).orElse(null);
            replaces = theirs == null ? 0 : theirs.version();
            if (theirs != null) {
                if (before.isOwnUpload(theirs)) {
                    remember(player, slot, new Seen(theirs.version(), List.of(Hashes.of(mine))));
                } else if (!Arrays.equals(mine, theirs.bytes())) {
                    mine = resolver.apply(new Conflict(mine, theirs.bytes().clone(), cause));
                }
                if (Arrays.equals(mine, theirs.bytes())) {
                    return theirs;
                }
            }
        }
    }

    private Save upload(String player, String slot, byte[] bytes, @Nullable String label, long replaces) {
        HttpUrl.Builder url = session.http().url("/v1/saves/{}", slot).newBuilder();
        if (label != null) {
            url.addQueryParameter("label", label);
        }
        Request.Builder request = Http.request("PUT", url.build(), bytes)
                .header("Content-Digest", digestOf(bytes))
                .header(replaces == 0 ? "If-None-Match" : "If-Match", replaces == 0 ? "*" : "\"" + replaces + "\"");
        return new Save(session.sendAs(player, request).as(Version.class).version(), bytes);
    }

    private Optional<Save> fetch(String player, String slot) {
        Reply reply;
        try {
            reply = session.sendAs(player, Http.request("GET", session.http().url("/v1/saves/{}", slot), null));
        } catch (MeanwhileException e) {
            // Only this code: a game that took any 404 for an empty slot would start the player afresh.
            if (e.code().equals("save_not_found")) {
                return Optional.empty();
            }
            throw e;
        }
        if (!digestOf(reply.body()).equals(reply.headers().get("Content-Digest"))) {
            throw new MeanwhileException("bad_download", "The bytes of the save " + slot + " do not match their hash.");
        }
        Matcher version = VERSION.matcher(String.valueOf(reply.headers().get("ETag")));
        if (!version.find()) {
            throw new MeanwhileException("bad_download", "The save " + slot + " came without its ETag.");
        }
        return Optional.of(new Save(Long.parseLong(version.group()), reply.body()));
    }

    private Seen seenOf(String player, String slot) {
        return seen.getOrDefault(player + "/" + slot, new Seen(0, List.of()));
    }

    private Adoptions adoptionsOf(String player, String slot) {
        return adoptions.getOrDefault(player + "/" + slot, new Adoptions(0, 0));
    }

    private void adopt(String player, String slot, long previousVersion) {
        adoptions.put(
                player + "/" + slot, new Adoptions(adoptionsOf(player, slot).count() + 1, previousVersion));
    }

    /** The game holds one player's progress at a time, so what it saw of anyone else's slot no longer counts. */
    private void remember(String player, String slot, Seen now) {
        String key = player + "/" + slot;
        boolean switched = seen.keySet().removeIf(other -> other.endsWith("/" + slot) && !other.equals(key));
        if (!now.equals(seen.put(key, now)) || switched) {
            file.write(new Slots(seen));
        }
    }

    private static String digestOf(byte[] bytes) {
        return "sha-256=:" + ByteString.of(bytes).sha256().base64() + ":";
    }
}
