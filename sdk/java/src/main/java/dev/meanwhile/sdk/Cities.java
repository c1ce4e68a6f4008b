package dev.meanwhile.sdk;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import java.util.List;
import okhttp3.HttpUrl;
import org.jspecify.annotations.Nullable;

/** Worlds that live on while the player is away. A command is a record, a map, a Gson object or JSON text. */
public final class Cities {

    /**
     * @param away what happened since the owner last played
     * @param role this player's: {@code owner}, {@code builder}, {@code invited} or {@code visitor}
     */
    public record City(
            String id,
            String type,
            JsonObject view,
            @Nullable JsonElement mine,
            @Nullable JsonElement away,
            Owner owner,
            String role) {

        /** A visitor's look at a city with no known owner, such as one that a test makes up. */
        public City(String id, String type, JsonObject view, @Nullable JsonElement mine, @Nullable JsonElement away) {
            this(id, type, view, mine, away, new Owner("", ""), "visitor");
        }

        public <V> V view(Class<V> shape) {
            return Json.GSON.fromJson(view, shape);
        }
    }

    public record Owner(String id, String name) {}

    public record Listed(String id, String type, String ownerId, String ownerName) {}

    public record Builder(String id, String name, boolean online) {}

    public record Invited(String playerId, String invitedAt) {}

    public record Invitation(String cityId, String type, String ownerId, String ownerName, String invitedAt) {}

    private static final String BUILDER = "/v1/cities/{}/builders/{}";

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

    /** The cities that this player owns or builds in. */
    public List<Listed> list() {
        return session.get("/v1/cities").items(Listed.class);
    }

    /** Who may build in this player's city, the owner first. */
    public List<Builder> builders(String cityId) {
        return session.get("/v1/cities/{}/builders", cityId).items(Builder.class);
    }

    /** Who is invited to this player's city and has not answered. */
    public List<Invited> invited(String cityId) {
        return session.get("/v1/cities/{}/invitations", cityId).items(Invited.class);
    }

    /** Keeps a seat for a player, who takes it by {@link #accept} or by their first command. */
    public void invite(String cityId, String playerId) {
        session.send(Http.request("PUT", session.http().url(BUILDER, cityId, playerId), null));
    }

    /** Removes a builder, or withdraws an invitation. */
    public void removeBuilder(String cityId, String playerId) {
        session.send(Http.request("DELETE", session.http().url(BUILDER, cityId, playerId), null));
    }

    /** The newest invitations to this player. */
    public List<Invitation> invitations() {
        return session.get("/v1/cities/invitations").items(Invitation.class);
    }

    public void accept(String cityId) {
        invite(cityId, session.requirePlayerId());
    }

    /** Gives up a seat in another player's city, or declines their invitation. */
    public void leave(String cityId) {
        removeBuilder(cityId, session.requirePlayerId());
    }
}
