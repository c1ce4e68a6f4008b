package dev.meanwhile.internal.launcher.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;

/** Bots that need no socket. */
final class RestBots {
    private static final int SAVE_BYTES = 4096;
    /** Each write names the version before it, so a bot moves on to another slot while an answer is out. */
    private static final int SLOTS = 8;

    private RestBots() {}

    static Bot city(Guest guest, String type, Script script) {
        String id = Guest.call(guest.to("/v1/city?type=" + URLEncoder.encode(type, UTF_8)))
                .path("id")
                .asString();
        return due -> guest.measure(
                due,
                Guest.post(guest.to("/v1/cities/" + id + "/commands"), script.next())
                        .header(
                                "Idempotency-Key",
                                Long.toHexString(ThreadLocalRandom.current().nextLong())),
                response -> {});
    }

    /** Writes three times for each read. */
    static Bot saves(Guest guest) {
        var versions = new AtomicLongArray(SLOTS);
        var actions = new AtomicInteger();
        return due -> {
            int action = actions.getAndIncrement();
            if (action % 4 == 3 && versions.get(0) > 0) {
                guest.measure(due, guest.to("/v1/saves/slot0"), response -> {});
                return;
            }
            int slot = action % SLOTS;
            long version = versions.get(slot);
            byte[] save = new byte[SAVE_BYTES];
            ThreadLocalRandom.current().nextBytes(save);
            HttpRequest.Builder put = guest.to("/v1/saves/slot" + slot)
                    .header(version == 0 ? "If-None-Match" : "If-Match", version == 0 ? "*" : "\"" + version + "\"")
                    .PUT(HttpRequest.BodyPublishers.ofByteArray(save));
            guest.measure(
                    due,
                    put,
                    response -> versions.set(
                            slot,
                            response.statusCode() < 300
                                    ? version + 1
                                    : Guest.json(response)
                                            .path("currentVersion")
                                            .asLong(version)));
        };
    }

    /** A device that has no files of its own, and asks what is new as at each launch. */
    static Bot sync(Guest guest) {
        String files = "\"shipped\":{},\"downloaded\":{}";
        var has = new AtomicReference<>(files);
        return due -> guest.measure(
                due,
                Guest.post(
                        guest.to("/v1/assets/sync"), "{\"platform\":\"android\",\"build\":\"1.0\"," + has.get() + "}"),
                response -> has.set(
                        response.statusCode() == 200
                                ? "\"digest\":" + Guest.json(response).path("digest")
                                : files));
    }
}
