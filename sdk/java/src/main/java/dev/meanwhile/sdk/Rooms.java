package dev.meanwhile.sdk;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.rooms.SocketLine;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Finds rooms and joins them. */
public final class Rooms {

    /** Which room to join, and how. */
    public static final class Join {
        private final JsonObject body;

        private Join(JsonObject body) {
            this.body = body;
        }

        public static Join match() {
            return new Join(new JsonObject());
        }

        public static Join newPrivateRoom() {
            return match().with("private", true);
        }

        public static Join code(String code) {
            return match().with("code", code);
        }

        public static Join room(String roomId) {
            return match().with("roomId", roomId);
        }

        public Join spectating() {
            return with("spectate", true);
        }

        /** What the game reads, such as a mode: a record, a map, a Gson object or JSON text. */
        public Join options(Object options) {
            return with("options", Json.objectOf(options));
        }

        private Join with(String name, Object value) {
            JsonObject more = body.deepCopy();
            more.add(name, Json.GSON.toJsonTree(value));
            return new Join(more);
        }
    }

    private record Seat(String roomId, @Nullable String code, String url) {}

    private final Set<Room> open = ConcurrentHashMap.newKeySet();
    private final Session session;
    private final Duration patience;

    Rooms(Session session, Duration patience) {
        this.session = session;
        this.patience = patience;
    }

    /** Returns once the first frame is here. The listener gets that frame too. */
    public Room join(String type, Join how, Room.Listener listener) {
        String player = session.requirePlayerId();
        HttpUrl url = session.http().url("/v1/rooms/{}/join", type);
        Seat seat = seat(player, url, how);
        Join again = how.body.has("spectate") ? Join.room(seat.roomId()).spectating() : Join.room(seat.roomId());
        HttpUrl leave = session.http().url("/v1/rooms/{}/leave", seat.roomId());
        Runnable giveUp = () -> session.sendAs(player, Http.request("POST", leave, null));
        return enter(seat, () -> seat(player, url, again), giveUp, listener);
    }

    /** This player's unfinished games, as {@code GET /v1/rooms/mine} lists them. */
    public List<JsonObject> mine() {
        return session.get("/v1/rooms/mine").items(JsonObject.class);
    }

    /** Public rooms of a type, as {@code GET /v1/rooms} lists them. */
    public List<JsonObject> list(String type) {
        HttpUrl url = session.http()
                .url("/v1/rooms")
                .newBuilder()
                .addQueryParameter("type", type)
                .build();
        return session.send(Http.request("GET", url, null)).items(JsonObject.class);
    }

    Room joinCity(String cityId, Room.Listener listener) {
        String player = session.requirePlayerId();
        HttpUrl url = session.http().url("/v1/cities/{}/join", cityId);
        Supplier<Seat> seats =
                () -> new Seat(cityId, null, seat(player, url, Join.match()).url());
        return enter(seats.get(), seats, () -> {}, listener);
    }

    void closeAll() {
        open.forEach(Room::close);
    }

    private Seat seat(String player, HttpUrl url, Join how) {
        return session.sendAs(player, Http.request("POST", url, how.body)).as(Seat.class);
    }

    private Room enter(Seat first, Supplier<Seat> again, Runnable giveUp, Room.Listener listener) {
        var firstUsed = new AtomicBoolean();
        Supplier<String> tickets = () -> (firstUsed.getAndSet(true) ? again.get() : first).url();
        var line = new SocketLine(session.http(), tickets, giveUp, patience);
        Room room = Room.enter(first.roomId(), first.code(), line, listener);
        open.removeIf(Room::hasEnded);
        open.add(room);
        return room;
    }
}
