package dev.meanwhile.internal.account.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.account.saves.Saver;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.AuditEntry;
import dev.meanwhile.internal.testing.ApiDescription;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AuditTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest();
    private final String player = "/admin/v1/players/" + ann.id();
    private final Caller operator = Accounts.operator(Role.ADMIN);
    private final String name = operator.get("/admin/v1/me").ok().path("name").asString();

    @Test
    void itSaysWhoWhatWhenAndWhyOfWritesThatHappened() {
        operator.post(player + "/ban", Map.of("reason", "Too late", "until", Instant.EPOCH))
                .is(422);
        operator.get(player).is(200);
        operator.post(player + "/ban", Map.of("reason", "Cheating")).is(200);
        operator.delete(player + "/ban?reason=On%00appeal").is(200);

        JsonNode entries = entries("player=" + ann.id(), 2);

        assertThat(entries.valueStream()
                        .map(entry -> Stream.of("operator", "method", "route", "at", "reason")
                                .map(field -> entry.path(field).asString())
                                .toList()))
                .containsExactly(
                        List.of(
                                name,
                                "DELETE",
                                player + "/ban",
                                service.clock().instant().toString(),
                                "On appeal"),
                        List.of(
                                name,
                                "POST",
                                player + "/ban",
                                service.clock().instant().toString(),
                                "Cheating"));
    }

    @Test
    void itHoldsNoPassword() {
        String login = UUID.randomUUID().toString();
        operator.post("/admin/v1/operators", Map.of("name", login, "role", "live-ops", "password", "hunter2 first"))
                .is(201);
        operator.send("PATCH", "/admin/v1/operators/" + login, Map.of("password", "hunter2 again"))
                .is(200);

        assertThat(entries("operator=" + name, 2).toString())
                .contains(login, "live-ops")
                .doesNotContain("hunter2");
    }

    @Test
    void theLargestWriteIsLoggedToo() {
        operator.post(
                        "/admin/v1/keys",
                        Map.of("name", UUID.randomUUID(), "role", "viewer", "reason", "x".repeat(1_000_000)))
                .is(201);

        JsonNode entry = entries("operator=" + name, 1).get(0);

        assertThat(entry.path("reason").asString()).startsWith("xxx").endsWith("(truncated)...");
        assertThat(entry.at("/details/truncated").asString()).contains("viewer");
    }

    @Test
    void entriesFromOtherServicesCountOnceAndPageInOrder() {
        Instant start = Instant.parse("2020-01-01T00:00:00Z");
        for (int second : List.of(2, 0, 1)) {
            var entry = new AuditEntry(
                    UUID.randomUUID(),
                    start.plusSeconds(second),
                    name,
                    "city-service",
                    "POST",
                    "/" + second,
                    null,
                    Map.of("text", "\0"),
                    "request");
            service.neighbour().post("/internal/audit", entry).is(204);
            service.neighbour().post("/internal/audit", entry).is(204);
        }
        String query = "/admin/v1/audit?limit=2&service=city-service&operator=" + name;

        JsonNode first = operator.get(query).ok();

        assertThat(first.findValuesAsString("route")).containsExactly("/2", "/1");
        assertThat(operator.get(query + "&cursor=" + first.path("next").asString())
                        .ok()
                        .findValuesAsString("route"))
                .containsExactly("/0");
        assertThat(operator.get(query + "&since=" + start.plusSeconds(1) + "&until=" + start.plusSeconds(2))
                        .ok()
                        .findValuesAsString("route"))
                .containsExactly("/1");
        operator.get(query + "&cursor=nonsense").isProblem(400, "invalid_parameter");
    }

    @Test
    void uploadsOfBlobsAreLeftOutOnRequest() {
        for (String route : List.of("/admin/v1/blobs/missing", "/admin/v1/blobs/0a", "/admin/v1/releases")) {
            var entry =
                    new AuditEntry(UUID.randomUUID(), Instant.EPOCH, name, "any", "PUT", route, null, null, "request");
            service.neighbour().post("/internal/audit", entry).is(204);
        }

        assertThat(entries("uploads=false&service=&operator=" + name, 1).findValuesAsString("route"))
                .containsExactly("/admin/v1/releases");
        assertThat(entries("operator=" + name, 3).toString()).contains("/blobs/0a");
    }

    @Test
    void aRefusedOrRepeatedWriteOfASaveIsNoEntry() {
        var saver = new Saver(ann.id(), () -> operator, player + "/saves/main");
        saver.create("one").is(201);
        saver.create("one").is(201);
        saver.create("loser").is(412);
        saver.replace(7, "loser").is(412);
        saver.with("If-Match", "\"7\"").post("/restore", Map.of("version", 1)).is(412);
        saver.with("If-Match", "\"1\"").post("/restore", Map.of("version", 1)).is(200);
        saver.with("If-Match", "\"1\"").post("/restore", Map.of("version", 1)).is(200);
        operator.post(player + "/mute", Map.of("reason", "Last")).is(200);

        await().untilAsserted(() -> assertThat(entries("operator=" + name, 3).findValuesAsString("route"))
                .containsExactly(player + "/mute", saver.path() + "/restore", saver.path()));
    }

    @Test
    void everyAdminWriteThatNamesAPlayerIsFoundUnderThem() {
        List<String> routes = ApiDescription.routes().stream()
                .filter(route ->
                        route.path().startsWith("/admin/") && !route.method().equals("GET"))
                .map(route -> route.path()
                        .replaceAll(
                                "\\{playerId}|(?<=/players/)\\{id}", ann.id().toString()))
                .filter(path -> path.contains(ann.id().toString()))
                .toList();
        for (String route : routes) {
            var entry =
                    new AuditEntry(UUID.randomUUID(), Instant.EPOCH, name, "any", "PUT", route, null, null, "request");
            service.neighbour().post("/internal/audit", entry).is(204);
        }

        assertThat(entries("player=" + ann.id(), routes.size()).toString()).contains("/scores/", "/testers/");
    }

    @Test
    void aPlayerCanExportTheirEntriesAndDeletionLeavesOnlyTheFacts() {
        operator.send("PATCH", player, Map.of("name", "Ann Smith", "reason", "Asked for it"))
                .is(200);
        assertThat(entries("player=" + ann.id(), 1).toString()).contains("Ann Smith");
        assertThat(ann.caller().get("/v1/me/export").text())
                .contains("Asked for it")
                .doesNotContain(name);

        ann.caller().delete("/v1/me").is(204);

        await().untilAsserted(() -> assertThat(entries("player=" + ann.id(), 1).toString())
                .contains(name)
                .doesNotContain("Ann Smith"));
    }

    private JsonNode entries(String filter, int expected) {
        return await().until(
                        () -> operator.get("/admin/v1/audit?" + filter).ok().path("items"),
                        items -> items.size() == expected);
    }
}
