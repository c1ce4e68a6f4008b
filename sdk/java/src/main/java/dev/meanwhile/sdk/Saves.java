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
import java.util.function.Function;
import okhttp3.Request;
import okio.ByteString;
import org.jspecify.annotations.Nullable;

/** Cloud saves. The device remembers which version of a slot it saw last, and replaces no other without asking. */
public final class Saves {
    private static final int REMEMBERED_UPLOADS = 32;

    public record Save(long version, byte[] bytes) {}

    /** @param cause {@code upload}, {@code restore} or {@code repair} */
    public record Version(
            String slot,
            long version,
            long size,
            String cause,
            String savedAt,
            @Nullable String label) {}

    /** @param cause what made {@code theirs}: {@code upload}, {@code restore} or {@code repair} */
    public record Conflict(byte[] mine, byte[] theirs, String cause) {}

    /** @param unanswered hashes of uploads that may have been stored although no answer came */
    private record Seen(long version, List<String> unanswered) {}

    private record Slots(Map<String, Seen> byPlayerAndSlot) {}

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
        String player = session.requirePlayerId();
        Optional<Save> newest = fetch(player, slot);
        remember(player, slot, new Seen(newest.map(Save::version).orElse(0L), List.of()));
        return newest;
    }

    /**
     * Stores the bytes. If the slot has a version that this device has not seen, {@code resolver} gives the bytes to
     * keep: either side's, or a merge. The server keeps the loser too.
     *
     * @return what the slot holds now, for the game to carry on from
     */
    public synchronized Save save(String slot, byte[] bytes, Function<Conflict, byte[]> resolver) {
        String player = session.requirePlayerId();
        Seen before = seen.getOrDefault(player + "/" + slot, new Seen(0, List.of()));
        var unanswered = new ArrayDeque<>(before.unanswered());
        if (unanswered.size() == REMEMBERED_UPLOADS) {
            unanswered.removeLast();
        }
        unanswered.add(Hashes.of(bytes));
        remember(player, slot, new Seen(before.version(), List.copyOf(unanswered)));

        Save saved = store(player, slot, bytes, before, resolver);
        remember(player, slot, new Seen(saved.version(), List.of()));
        return saved;
    }

    /** Makes an earlier version the newest, and loads it. */
    public Save restore(String slot, long version) {
        session.post(Json.object("version", version), "/v1/saves/{}/restore", slot);
        return load(slot).orElseThrow(IllegalStateException::new);
    }

    /** Has the server run a repairer on the newest version, and loads the result. */
    public Save repair(String slot, String repairer) {
        session.post(Json.object("repairer", repairer), "/v1/saves/{}/repair", slot);
        return load(slot).orElseThrow(IllegalStateException::new);
    }

    private Save store(String player, String slot, byte[] bytes, Seen before, Function<Conflict, byte[]> resolver) {
        byte[] mine = bytes;
        long replaces = before.version();
        while (true) {
            String cause;
            try {
                return upload(player, slot, mine, replaces);
            } catch (MeanwhileException e) {
                if (!e.code().equals("save_conflict")) {
                    throw e;
                }
                cause = Json.text(e.problem(), "cause", "upload");
            }
            Save theirs = fetch(player, slot).orElse(null);
            replaces = theirs == null ? 0 : theirs.version();
            if (theirs != null) {
                boolean ownUpload =
                        replaces == before.version() + 1 && before.unanswered().contains(Hashes.of(theirs.bytes()));
                if (!ownUpload && !Arrays.equals(mine, theirs.bytes())) {
                    mine = resolver.apply(new Conflict(mine, theirs.bytes().clone(), cause));
                }
                if (Arrays.equals(mine, theirs.bytes())) {
                    return theirs;
                }
            }
        }
    }

    private Save upload(String player, String slot, byte[] bytes, long replaces) {
        Request.Builder request = Http.request("PUT", session.http().url("/v1/saves/{}", slot), bytes)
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
        String version = String.valueOf(reply.headers().get("ETag")).replaceAll("\\D", "");
        return Optional.of(new Save(Long.parseLong(version), reply.body()));
    }

    private void remember(String player, String slot, Seen now) {
        if (!now.equals(seen.put(player + "/" + slot, now))) {
            file.write(new Slots(seen));
        }
    }

    private static String digestOf(byte[] bytes) {
        return "sha-256=:" + ByteString.of(bytes).sha256().base64() + ":";
    }
}
