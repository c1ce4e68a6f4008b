package dev.meanwhile.internal.city;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.FakeAssets;
import dev.meanwhile.internal.testing.FakeLedger;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** A new player with a city, on the service that all of this module's tests share. */
record Mayor(Session session, String path) {
    static final int QUEUE = 40;
    static final RunningService SERVICE = RunningService.shared(
            Service.CITY,
            CityService.class,
            "meanwhile.socket.port=0",
            "meanwhile.worlds.catch-up-steps=1000",
            "meanwhile.worlds.queue=" + QUEUE);
    static final FakeLedger LEDGER = new FakeLedger(SERVICE.neighbours());
    static final FakeAssets ASSETS = new FakeAssets(SERVICE.neighbours(), SERVICE.clock());
    static final String ADD_ONE = "{\"type\": \"add\", \"amount\": 1}";

    static Mayor ofTally() {
        return of(SERVICE.newSession(), "tally");
    }

    /** With one finished farm. */
    static Mayor ofTown(int wheatPerHour) {
        Session session = SERVICE.newSession();
        ASSETS.serve(session.playerId(), SERVICE.clock().instant(), "town/rules.json", rules(wheatPerHour));
        Mayor mayor = of(session, "town");
        mayor.command("{\"type\": \"build\", \"building\": \"farm\", \"x\": 3, \"y\": 4}")
                .ok();
        SERVICE.clock().advance(Duration.ofSeconds(10));
        return mayor;
    }

    static String rules(int wheatPerHour) {
        return """
                {"stocks": {"coins": {"start": 500, "cap": 100000}, "wheat": {"start": 0, "cap": 100000}},
                 "buildings": {"farm": {"cost": {"coins": 50}, "buildSeconds": 10, "perHour": {"wheat": %d}}}}""".formatted(wheatPerHour);
    }

    private static Mayor of(Session session, String type) {
        return new Mayor(
                session,
                "/v1/cities/"
                        + SERVICE.as(session)
                                .get("/v1/city?type=" + type)
                                .ok()
                                .get("id")
                                .asString());
    }

    UUID id() {
        return session.playerId();
    }

    UUID cityId() {
        return UUID.fromString(path.substring(path.lastIndexOf('/') + 1));
    }

    String adminPath() {
        return "/admin" + path;
    }

    Caller caller() {
        return SERVICE.as(session);
    }

    Answer command(String json) {
        return caller().keyed().post(path + "/commands", json);
    }

    JsonNode look() {
        return caller().get(path).ok();
    }

    long number(String pointer) {
        return look().get("view").at(pointer).asLong();
    }

    TestSocket connect() {
        return TestSocket.open(join());
    }

    JsonNode join() {
        return caller().post(path + "/join", null).ok();
    }

    Answer invite(UUID playerId) {
        return caller().put(path + "/builders/" + playerId, null);
    }

    /** Invites them to this city, and they accept. */
    void seat(Mayor builder) {
        invite(builder.id()).is(204);
        builder.caller().put(path + "/builders/" + builder.id(), null).is(204);
    }

    void erase() {
        SERVICE.neighbour()
                .post("/internal/players/erase", new Erasure(Service.CITY, id()))
                .is(204);
    }

    /** Another player, at this city. */
    Mayor visitor() {
        return new Mayor(SERVICE.newSession(), path);
    }

    <T> @Nullable T stored(String column, Class<T> type) {
        return SERVICE.bean(JdbcClient.class)
                .sql("select " + column + " from world where id = ?")
                .param(cityId())
                .query(type)
                .optional()
                .orElse(null);
    }

    /** Lets this much time pass, which must be enough for the city to be unloaded. */
    void stayAway(Duration time) {
        SERVICE.clock().advance(Duration.ofSeconds(60));
        await().until(() -> stored("owner::text", String.class) == null);
        SERVICE.clock().advance(time.minusSeconds(60));
    }
}
