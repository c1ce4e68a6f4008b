package dev.meanwhile.sdk;

import static dev.meanwhile.sdk.internal.Log.LOG;

import com.google.gson.JsonArray;
import dev.meanwhile.sdk.internal.EventLog;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.nio.file.Path;
import java.util.List;
import okhttp3.HttpUrl;

/** What the player did, for experiments. Events wait in a file until the server has them, and each counts once. */
public final class Events {
    private static final int BATCH = 100;
    private static final int LONGEST_NAME = 200;
    private static final double LARGEST_VALUE = 1e15;

    private final Session session;
    private final EventLog log;
    private final Object sending = new Object();

    Events(Session session, Path file, int limit) {
        this.session = session;
        this.log = new EventLog(file, limit);
    }

    public boolean track(String name) {
        return track(name, 1);
    }

    /** Does not wait for the network. False if the queue is full, and then the event is not kept. */
    public boolean track(String name, double value) {
        if (name.trim().isEmpty() || name.length() > LONGEST_NAME || name.startsWith("server.")) {
            throw new IllegalArgumentException("An event's name has 1 to " + LONGEST_NAME
                    + " characters and is not under \"server.\", unlike \"" + name + "\".");
        }
        if (Double.isNaN(value) || Math.abs(value) > LARGEST_VALUE) {
            throw new IllegalArgumentException("The value of " + name + " is " + value + ", outside ±" + LARGEST_VALUE);
        }
        return log.add(session.playerId().orElse(null), name, value);
    }

    /** How many are unsent. */
    public int waiting() {
        return log.size();
    }

    /** Sends now what would be sent soon: this player's events, and those from before anyone signed in. */
    public void flush() {
        synchronized (sending) {
            String player = session.requirePlayerId();
            List<EventLog.Entry> waiting = log.of(player);
            int sent = 0;
            try {
                while (sent < waiting.size()) {
                    int end = Math.min(sent + BATCH, waiting.size());
                    send(player, waiting.subList(sent, end));
                    sent = end;
                }
            } finally {
                log.remove(waiting.subList(0, sent));
            }
        }
    }

    /** One invalid event refuses its batch. Halving finds it, so that it holds up no other. */
    private void send(String player, List<EventLog.Entry> batch) {
        var events = new JsonArray();
        batch.forEach(event -> events.add(Json.object("id", event.id(), "name", event.name(), "value", event.value())));
        try {
            HttpUrl url = session.http().url("/v1/events");
            session.sendAs(player, Http.request("POST", url, Json.object("events", events)))
                    .json();
        } catch (MeanwhileException e) {
            if (e.status() != 400 && e.status() != 413 && e.status() != 422) {
                throw e;
            }
            if (batch.size() == 1) {
                LOG.warning("An event was refused: " + e.getMessage());
                return;
            }
            send(player, batch.subList(0, batch.size() / 2));
            send(player, batch.subList(batch.size() / 2, batch.size()));
        }
    }
}
