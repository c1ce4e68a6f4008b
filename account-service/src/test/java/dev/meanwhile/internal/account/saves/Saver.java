package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Supplier;

/** A player, or an operator acting for one, who works on the slot "main". */
public record Saver(UUID id, Supplier<Caller> caller, String path) {
    public static Saver newPlayer() {
        Accounts.Guest guest = Accounts.newGuest();
        return new Saver(guest.id(), guest::fresh, "/v1/saves/main");
    }

    public static byte[] noise(int size, long seed) {
        byte[] bytes = new byte[size];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    public Saver in(String slot) {
        return new Saver(id, caller, path.substring(0, path.lastIndexOf('/') + 1) + slot);
    }

    public Saver byOperator() {
        return new Saver(id, () -> Accounts.service().admin(), path.replace("/v1", "/admin/v1/players/" + id));
    }

    public Saver with(String header, String value) {
        return new Saver(id, () -> caller.get().with(header, value), path);
    }

    public Answer create(Object bytes) {
        return caller.get().with("If-None-Match", "*").put(path, bytes);
    }

    public Answer replace(long version, Object bytes) {
        return caller.get().with("If-Match", "\"" + version + "\"").put(path, bytes);
    }

    /** Writes on top of whatever is there. */
    public Saver saves(Object bytes) {
        Answer newest = get("");
        (newest.status() == 404
                        ? create(bytes)
                        : with("If-Match", newest.header("ETag")).put(bytes))
                .ok();
        return this;
    }

    public Answer put(Object bytes) {
        return caller.get().put(path, bytes);
    }

    public Answer get(String more) {
        return caller.get().get(path + more);
    }

    public Answer post(String more, Object body) {
        return caller.get().post(path + more, body);
    }

    public String text() {
        return get("").is(200).text();
    }

    /** Newest first. */
    public List<Long> versions() {
        return get("/versions?limit=500")
                .ok()
                .path("items")
                .valueStream()
                .map(item -> item.path("version").asLong())
                .toList();
    }
}
