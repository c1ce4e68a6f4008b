package dev.meanwhile.sdk;

import static java.util.Objects.requireNonNull;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.Room.Seat;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.rooms.SocketLine;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import okhttp3.HttpUrl;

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

        private Join again(String roomId) {
            Join again = with("roomId", roomId);
            again.body.remove("private");
            again.body.remove("code");
            return again;
        }

        private Join with(String name, Object value) {
            JsonObject more = body.deepCopy();
            more.add(name, Json.GSON.toJsonTree(value));
            return new Join(more);
        }
    }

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
        Consumer<Seat> giveUp = seat -> session.sendAs(
                player, Http.request("POST", session.http().url("/v1/rooms/{}/leave", seat.roomId()), null));
        return enter(seat(player, url, how), last -> seat(player, url, how.again(last.roomId())), giveUp, listener);
    }

    /** This player's unfinished games, as {@code GET /v1/rooms/mine} lists them. */
    public List<JsonObject> mine() {
        return session.get("/v1/rooms/mine").items(JsonObject.class);
    }

    /** The newest stored games that this player has finished. Joining one gives its last frame. */
    public List<JsonObject> finished() {
        HttpUrl url = session.http()
                .url("/v1/rooms/mine")
                .newBuilder()
                .addQueryParameter("finished", "true")
                .build();
        return session.send(Http.request("GET", url, null)).items(JsonObject.class);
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
        return enter(seats.get(), last -> seats.get(), seat -> {}, listener);
    }

    void closeAll() {
        open.forEach(Room::close);
    }

    private Seat seat(String player, HttpUrl url, Join how) {
        return session.sendAs(player, Http.request("POST", url, how.body)).as(Seat.class);
    }

    private Room enter(Seat first, UnaryOperator<Seat> again, Consumer<Seat> giveUp, Room.Listener listener) {
        var seat = new AtomicReference<>(first);
        var firstUsed = new AtomicBoolean();
        Supplier<Seat> current = () -> requireNonNull(seat.get());
        Supplier<String> tickets = () -> {
            if (firstUsed.getAndSet(true)) {
                seat.set(again.apply(current.get()));
            }
            return current.get().url();
        };
        var line = new SocketLine(session.http(), tickets, () -> giveUp.accept(current.get()), patience);
        Room room = Room.enter(current, line, listener);
        open.removeIf(Room::hasEnded);
        open.add(room);
        return room;
    }
}
