package dev.meanwhile.sdk;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Worlds that live on while the player is away. A command is a record, a map, a Gson object or JSON text. */
public final class Cities {

    /** @param away what happened since the owner last played */
    public record City(
            String id,
            String type,
            JsonObject view,
            @Nullable JsonElement mine,
            @Nullable JsonElement away) {

        public <V> V view(Class<V> shape) {
            return Json.GSON.fromJson(view, shape);
        }
    }

    private final Session session;
    private final Rooms rooms;

    Cities(Session session, Rooms rooms) {
        this.session = session;
        this.rooms = rooms;
    }

    /** This player's city of a type, founded on first use. */
    public City mine(String type) {
        HttpUrl url = session.http()
                .url("/v1/city")
                .newBuilder()
                .addQueryParameter("type", type)
                .build();
        return session.send(Http.request("GET", url, null)).as(City.class);
    }

    public City visit(String cityId) {
        return session.get("/v1/cities/{}", cityId).as(City.class);
    }

    /** Applies the command once however often the call is tried, and returns when it is stored. */
    public City command(String cityId, Object command) {
        return session.post(Json.objectOf(command), "/v1/cities/{}/commands", cityId)
                .as(City.class);
    }

    /** Follows the city live. Returns once the first frame is here. */
    public Room join(String cityId, Room.Listener listener) {
        return rooms.joinCity(cityId, listener);
    }
}
