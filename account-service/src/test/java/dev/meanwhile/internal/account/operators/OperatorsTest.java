package dev.meanwhile.internal.account.operators;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.access.AdminKeySettings;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class OperatorsTest {
    private static final String PASSWORD = "an operator's password";

    private final RunningService service = Accounts.service();
    private final Caller admin = service.admin();
    private final String name = "sam." + UUID.randomUUID();

    @Test
    void emptyTextIsAnUnusedField() {
        String login = UUID.randomUUID().toString();
        Caller admin = Accounts.service().admin();
        admin.post("/admin/v1/operators", Map.of("name", login, "role", "viewer", "password", "the first password"))
                .is(201);
        admin.send("PATCH", "/admin/v1/operators/" + login, Map.of("role", "support", "password", ""))
                .is(200);
        admin.send("PATCH", "/admin/v1/operators/" + login, Map.of("role", "", "password", "the second password"))
                .is(200);

        var credentials = Map.of("name", login + "\u200B", "password", "the second password", "adminKey", "");
        assertThat(admin.post("/admin/v1/auth/sign-in", credentials)
                        .ok()
                        .path("role")
                        .asString())
                .isEqualTo("support");
    }

    @Test
    void theAdminKeyAloneSignsAConsoleIn() {
        signIn(Map.of("adminKey", "x".repeat(40))).isProblem(401, "invalid_credentials");

        Caller console = bearing(signIn(Map.of("adminKey", RunningService.ADMIN_KEY + "\n")), "token");

        assertThat(console.get("/admin/v1/me").text()).isEqualTo("{\"name\":\"admin-key\",\"role\":\"admin\"}");
        console.post("/admin/v1/auth/sign-out", null).is(204);
        assertEnded(console);
    }

    @Test
    void aNewAdminKeyEndsTheSignInsOfTheOld() {
        String token = signIn(Map.of("adminKey", RunningService.ADMIN_KEY))
                .ok()
                .path("token")
                .asString();

        var afterTheChange = new OperatorTokens(
                service.bean(JdbcClient.class),
                service.clock(),
                service.bean(OperatorSettings.class),
                new AdminKeySettings("x".repeat(32)),
                new PeriodicTasks());

        assertThat(service.bean(OperatorTokens.class).identify(token)).isPresent();
        assertThat(afterTheChange.identify(token)).isEmpty();
    }

    @Test
    void aChangeOfRoleReachesASignInAndRemovalEndsIt() {
        Caller sam = newLogin();
        sam.get("/admin/v1/keys").isProblem(403, "role_too_weak");

        admin.send("PATCH", "/admin/v1/operators/" + name, Map.of("role", "admin"))
                .is(200);
        service.clock().advance(Duration.ofSeconds(2));
        assertThat(sam.get("/admin/v1/operators").ok().findValuesAsString("name"))
                .contains(name);

        admin.delete("/admin/v1/operators/" + name).is(204);
        assertEnded(sam);
    }

    @Test
    void aSignInExpires() {
        Caller sam = newLogin();
        service.clock().advance(Duration.ofHours(12));

        assertEnded(sam);
    }

    @Test
    void aNewPasswordEndsEverySignIn() {
        Caller sam = newLogin();

        sam.put("/admin/v1/me/password", Map.of("currentPassword", "a guess", "password", "a new password"))
                .isProblem(403, "wrong_password");
        sam.put("/admin/v1/me/password", Map.of("currentPassword", PASSWORD, "password", "a new password"))
                .is(204);

        assertEnded(sam);
        signIn(Map.of("name", name, "password", PASSWORD)).is(401);
        signIn(Map.of("name", name, "password", "a new password")).is(200);
    }

    @Test
    void guessesAreLimitedUntilAnAdminSetsAPassword() {
        newLogin();
        Concurrently.run(
                10, i -> signIn(Map.of("name", name, "password", "guess " + i)).is(401));
        signIn(Map.of("name", name, "password", PASSWORD)).isProblem(429, "rate_limited");

        admin.send("PATCH", "/admin/v1/operators/" + name, Map.of("password", "a new password"))
                .is(200);

        signIn(Map.of("name", name, "password", "a new password")).is(200);
    }

    @Test
    void aKeyIsShownOnceAndWorksUntilItIsRevoked() {
        var wanted = Map.of("name", name, "role", "live-ops");
        Answer created = admin.post("/admin/v1/keys", wanted).is(201);
        Caller pipeline = bearing(created, "key");

        assertThat(pipeline.get("/admin/v1/me").text()).contains("key:" + name, "live-ops");
        assertThat(admin.get("/admin/v1/keys").text())
                .contains(name)
                .doesNotContain(created.json().path("key").asString());
        admin.post("/admin/v1/keys", wanted).isProblem(409, "name_taken");

        admin.delete("/admin/v1/keys/" + name).is(204);
        assertEnded(pipeline);
    }

    @ParameterizedTest
    @ValueSource(strings = {"admin-key", "key:ci", "", "a/b", ".."})
    void noLoginCanPassForAnother(String taken) {
        admin.post("/admin/v1/operators", Map.of("name", taken, "role", "viewer", "password", PASSWORD))
                .is(422);
    }

    private Caller newLogin() {
        admin.post("/admin/v1/operators", Map.of("name", name, "role", "viewer", "password", PASSWORD))
                .is(201);
        return bearing(signIn(Map.of("name", name.toUpperCase(Locale.ROOT), "password", PASSWORD)), "token");
    }

    private void assertEnded(Caller caller) {
        service.clock().advance(Duration.ofSeconds(2));
        caller.get("/admin/v1/me").isProblem(401, "invalid_token");
    }

    private Caller bearing(Answer answer, String field) {
        return service.anonymous().bearing(answer.ok().path(field).asString());
    }

    private Answer signIn(Map<String, String> credentials) {
        return service.anonymous().post("/admin/v1/auth/sign-in", credentials);
    }
}
