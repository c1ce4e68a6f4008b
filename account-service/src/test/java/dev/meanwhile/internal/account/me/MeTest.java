package dev.meanwhile.internal.account.me;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class MeTest {
    private static final String EXPORTS = "/internal/players/[^/]+/export";

    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest("Ann");
    private final String email = Accounts.newEmail();

    @AfterEach
    void restoreTheNeighbours() {
        service.neighbours().on(EXPORTS, call -> Map.of());
    }

    @Test
    void aNewNameIsTidiedAndAnnounced() {
        assertThat(rename("  Šárka\u00a0 <b>🎮 ").ok().path("name").asString()).isEqualTo("Šárka <b>🎮");

        assertThat(service.neighbour()
                        .get("/internal/players/changed?since=" + Instant.EPOCH)
                        .text())
                .contains(ann.id().toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\u200b", "a\0b", "a\nb", "\u202Enna", "123456789012345678901234567890123"})
    void aNameThatCannotBeShownIsRefused(String name) {
        assertThat(rename(name).isProblem(422, "invalid_content")).contains("A name");
    }

    @Test
    void anExportHasEveryServiceAndNoSecret() {
        link().is(200);
        service.neighbours().on(EXPORTS, call -> Map.of("asked", call.path()));

        Answer export = ann.caller().get("/v1/me/export");

        assertThat(export.ok()
                        .at("/services/account-service/account/identities/0/subject")
                        .asString())
                .isEqualTo(email);
        assertThat(export.json().findValuesAsString("asked"))
                .hasSize(3)
                .containsOnly("/internal/players/" + ann.id() + "/export");
        assertThat(export.text()).doesNotContain("argon2", Sha256.of(ann.guestSecret()), Sha256.of(ann.refreshToken()));
    }

    @Test
    void anExportIsNeverPartial() {
        service.neighbours().on(EXPORTS, call -> {
            throw Problem.unavailable("database_unavailable", "Down.");
        });

        ann.caller().get("/v1/me/export").is(503);
    }

    @Test
    void deletionReachesEveryServiceAndLeavesNoRow() {
        link().is(200);
        ann.caller().post("/v1/me/transfer-code", null).is(201);

        ann.caller().delete("/v1/me").is(204);

        ann.caller().get("/v1/me").isProblem(401, "player_deleted");
        service.anonymous()
                .post("/v1/auth/refresh", Map.of("refreshToken", ann.refreshToken()))
                .is(401);
        service.anonymous()
                .post("/v1/auth/sign-in", Map.of("email", email, "password", "a password"))
                .is(401);
        await().untilAsserted(() -> assertThat(erasures()).containsExactlyInAnyOrder("asset", "city", "realtime"));
        skipToTheSecondErasure();
        await().untilAsserted(() -> assertThat(tablesThatMention(ann.id())).containsExactly("revocation"));
        assertThat(tablesThatMention(email)).isEmpty();
    }

    @Test
    void servicesAreToldToEraseAgainOnceTheyAllKnow() {
        service.admin()
                .delete("/admin/v1/players/" + ann.id() + "?reason=Asked")
                .is(204);
        await().until(() -> erasures().size() == 3);

        skipToTheSecondErasure();

        await().until(() -> erasures().size() == 6);
        service.admin().delete("/admin/v1/players/" + ann.id()).isProblem(404, "player_not_found");
    }

    private void skipToTheSecondErasure() {
        service.bean(JdbcClient.class)
                .sql("update outbox set due_at = now() where player_id = ?")
                .param(ann.id())
                .update();
    }

    private List<String> erasures() {
        return service.neighbours().posted("/internal/players/erase").stream()
                .filter(call ->
                        call.body().path("playerId").asString().equals(ann.id().toString()))
                .map(call -> call.body().path("to").asString())
                .toList();
    }

    private List<String> tablesThatMention(Object text) {
        JdbcClient jdbc = service.bean(JdbcClient.class);
        return jdbc
                .sql("select tablename from pg_tables where schemaname = current_schema()")
                .query(String.class)
                .list()
                .stream()
                .filter(table -> jdbc.sql("select exists (select from " + table + " t where t::text like ?)")
                        .param("%" + text + "%")
                        .query(Boolean.class)
                        .single())
                .toList();
    }

    private Answer rename(String name) {
        return ann.caller().send("PATCH", "/v1/me", Map.of("name", name));
    }

    private Answer link() {
        return ann.caller().post("/v1/me/identities", Map.of("email", email, "password", "a password"));
    }
}
