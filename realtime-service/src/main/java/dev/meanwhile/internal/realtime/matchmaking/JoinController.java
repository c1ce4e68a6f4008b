package dev.meanwhile.internal.realtime.matchmaking;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.realtime.rooms.Room;
import dev.meanwhile.internal.realtime.rooms.Rooms;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

@RestController
class JoinController {
    record Join(
            @JsonProperty("private") @Nullable Boolean isPrivate,
            @Nullable String code,
            @Nullable UUID roomId,
            @Nullable Boolean spectate,

            @JsonDeserialize(using = UnlessEmpty.class) @Nullable
            Options options) {
        static final Join MATCH_ME = new Join(null, null, null, null, null);

        Join {
            // Unity writes "" for an unused field. A code of spaces is a typing mistake, and must not match a stranger.
            code = "".equals(code) ? null : code;
            boolean making = Boolean.TRUE.equals(isPrivate);
            if (Stream.of(making, code != null, roomId != null)
                            .filter(given -> given)
                            .count()
                    > 1) {
                throw new IllegalArgumentException("give only one of private, code and roomId");
            }
            if (making && Boolean.TRUE.equals(spectate)) {
                throw new IllegalArgumentException("a spectator cannot make a room");
            }
        }
    }

    /** Reads {@code ""} as no options. Other objects, such as a price, are not so safely left out. */
    static final class UnlessEmpty extends ValueDeserializer<Options> {
        @Override
        public @Nullable Options deserialize(JsonParser parser, DeserializationContext context) {
            return "".equals(parser.getValueAsString()) ? null : context.readValue(parser, Options.class);
        }
    }

    private static final int MAX_OPTIONS_BYTES = 4096;
    /** Options are stored inside other JSON, whose own depth has a limit. */
    private static final int MAX_OPTIONS_DEPTH = 8;

    private final WorldTypes types;
    private final Profiles profiles;
    private final Rooms rooms;
    private final Matchmaker matchmaker;
    private final Regrouper regrouper;
    private final Enroller enroller;

    JoinController(
            WorldTypes types,
            Profiles profiles,
            Rooms rooms,
            Matchmaker matchmaker,
            Regrouper regrouper,
            Enroller enroller) {
        this.types = types;
        this.profiles = profiles;
        this.rooms = rooms;
        this.matchmaker = matchmaker;
        this.regrouper = regrouper;
        this.enroller = enroller;
    }

    @PostMapping("/v1/rooms/{type}/join")
    Matchmaker.Joined join(
            Session session,
            @PathVariable("type") String typeName,
            @RequestBody(required = false) @Nullable Join body,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            HttpServletRequest http) {
        Join join = requireNonNullElse(body, Join.MATCH_ME);
        WorldType type = types.get(typeName);
        enroller.enrol(session);
        Player player = profiles.fetch(type, session.playerId()).withOptions(checked(join.options()));
        Input.Device device = Input.Device.of(session, http);
        IdempotencyKey key = IdempotencyKey.ifSent(session.playerId(), header, "join", typeName, join.options());
        boolean seat = !Boolean.TRUE.equals(join.spectate());
        if (Boolean.TRUE.equals(join.isPrivate())) {
            return matchmaker.openPrivate(type, player, device, key);
        }
        Room room = named(join, typeName);
        Optional<Options> movedWith = room == null ? Optional.empty() : regrouper.movedWith(room.roomId());
        if (room == null || movedWith.isPresent()) {
            if (seat) {
                Options options = requireNonNullElse(join.options(), movedWith.orElse(Options.NONE));
                return matchmaker.match(type, player.withOptions(options), device, key);
            }
            room = rooms.toWatch(typeName);
        }
        return seat ? matchmaker.enter(room, player, device) : matchmaker.watch(room, player, device);
    }

    private @Nullable Room named(Join join, String type) {
        Room room = null;
        if (join.roomId() != null) {
            room = rooms.get(join.roomId());
        } else if (join.code() != null) {
            room = rooms.byCode(join.code());
        }
        if (room != null && !room.type().equals(type)) {
            throw Problem.notFound("room_not_found", "That room is of the type " + room.type() + ", not " + type + ".");
        }
        return room;
    }

    private static Options checked(@Nullable Options options) {
        if (options == null) {
            return Options.NONE;
        }
        if (Json.STRICT.writeValueAsBytes(options).length > MAX_OPTIONS_BYTES) {
            throw Problem.tooLarge("The options", MAX_OPTIONS_BYTES);
        }
        if (depthOf(Json.STRICT.valueToTree(options)) > MAX_OPTIONS_DEPTH) {
            throw Problem.invalid("invalid_option", "The options may nest " + MAX_OPTIONS_DEPTH + " deep at most.");
        }
        return options;
    }

    private static int depthOf(JsonNode node) {
        return node.isContainer()
                ? 1 + node.valueStream().mapToInt(JoinController::depthOf).max().orElse(0)
                : 0;
    }
}
