package dev.meanwhile.internal.realtime;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.FakeLedger;
import dev.meanwhile.internal.testing.RunningService;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** A new player, on the service that all of this module's tests share unless another is named. */
record Guest(RunningService service, Session session) {
    static final RunningService SERVICE = RunningService.shared(
            Service.REALTIME, RealtimeService.class, "meanwhile.socket.port=0", "meanwhile.store.all-replay-bytes=2MB");
    static final FakeLedger LEDGER = new FakeLedger(SERVICE.neighbours());
    static final String ADD_ONE = "{\"type\": \"add\", \"amount\": 1}";

    Guest() {
        this(SERVICE, SERVICE.newSession());
    }

    /** A request to be matched in a pool that no other test uses. */
    static Map<String, Object> newPool() {
        return Map.of("options", Map.of("pool", UUID.randomUUID().toString()));
    }

    static String roomOf(JsonNode joined) {
        return joined.get("roomId").asString();
    }

    static JsonNode inspect(JsonNode joined) {
        return SERVICE.admin().get("/admin/v1/rooms/" + roomOf(joined)).ok();
    }

    static void awaitOnline(JsonNode joined, long count) {
        await().until(() -> inspect(joined)
                        .get("players")
                        .valueStream()
                        .filter(player -> player.get("online").asBoolean())
                        .count()
                == count);
    }

    static void awaitMatchable(JsonNode joined, boolean wanted) {
        await().until(() -> SERVICE.bean(JdbcClient.class)
                .sql("select matchable = ? from world where id = ?::uuid")
                .params(wanted, roomOf(joined))
                .query(Boolean.class)
                .single());
    }

    Guest at(RunningService replica) {
        return new Guest(replica, session);
    }

    UUID id() {
        return session.playerId();
    }

    Caller caller() {
        return service.as(session);
    }

    Answer join(String type, Object body) {
        return caller().post("/v1/rooms/" + type + "/join", body);
    }

    JsonNode open(String type) {
        return join(type, Map.of("private", true)).ok();
    }

    Answer enter(String type, JsonNode joined) {
        return join(type, Map.of("roomId", roomOf(joined)));
    }
}
