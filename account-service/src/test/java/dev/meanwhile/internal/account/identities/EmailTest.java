package dev.meanwhile.internal.account.identities;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;

class EmailTest {
    private static final String PASSWORD = "crème brûlée";

    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest("Ann");
    private final String email = Accounts.newEmail();
    private final Inbox inbox = new Inbox(email);

    @Test
    void spellingsOfAnAddressAndOfAPasswordAreOneAccount() {
        link(ann, " " + email.toUpperCase(Locale.ROOT) + "\u00a0", PASSWORD).is(200);
        link(ann, email, PASSWORD).is(200);

        Answer signedIn = signIn(email, Normalizer.normalize(PASSWORD, Normalizer.Form.NFD));

        assertThat(signedIn.ok().path("playerId").asString()).isEqualTo(ann.id().toString());
        assertThat(service.bean(Identities.class)
                        .loginOf(ann.id())
                        .orElseThrow()
                        .passwordHash())
                .startsWith("$argon2id$");
    }

    @Test
    void aRetriedRequestForAMailIsOneRequest() {
        link(ann, email, PASSWORD).is(200);
        Caller retrying = service.anonymous().keyed();
        retrying.post("/v1/auth/forgot-password", Map.of("email", email)).is(202);
        String code = inbox.takeCode("reset");

        for (int retry = 0; retry < 10; retry++) {
            retrying.post("/v1/auth/forgot-password", Map.of("email", email)).is(202);
        }

        reset(code, "another password").is(204);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "ann",
                "a@b",
                "a b@example.com",
                "a@example.com\r\nBcc: b@example.com",
                "a\0@example.com",
                "a@x.com,b@x.com"
            })
    void whatIsNotAnAddressIsRefused(String address) {
        link(ann, address, PASSWORD).isProblem(422, "invalid_email");
    }

    @Test
    void aPasswordMayHoldAnythingButMustHaveASensibleLength() {
        assertThat(link(ann, email, "short").isProblem(422, "invalid_password")).contains("8 to 256");
        link(ann, email, "x".repeat(257)).isProblem(422, "invalid_password");
        signIn(email, "").isProblem(401, "invalid_credentials");
        signIn(email, " ").isProblem(401, "invalid_credentials");
        link(ann, email, "a NUL \0 and 🔑").is(200);
        signIn(email, "a NUL \0 and 🔑").is(200);
        String halfACharacter = "{\"email\": \"%s\", \"password\": \"half \\ud83d pair\"}".formatted(email);
        assertThat(service.anonymous().post("/v1/auth/sign-in", halfACharacter).status())
                .isBetween(400, 422);
    }

    @Test
    void theMailedCodeVerifiesTheAddressOnce() {
        assertThat(link(ann, email, PASSWORD).ok().at("/items/0/verified").asBoolean())
                .isFalse();
        String replaced = inbox.takeCode("verify");
        ann.caller().post("/v1/me/verification-mail", null).is(202);
        String code = inbox.takeCode("verify");

        verify(replaced).isProblem(401, "invalid_code");
        reset(code, "another password").isProblem(401, "invalid_code");
        verify(code).is(204);
        verify(code).isProblem(401, "invalid_code");

        assertThat(ann.caller().get("/v1/me").ok().at("/identities/0/verified").asBoolean())
                .isTrue();
        ann.caller().post("/v1/me/verification-mail", null).isProblem(409, "already_verified");
    }

    @Test
    void aResetEndsEveryOtherWayIn() {
        link(ann, email, PASSWORD).is(200);
        String transferCode = ann.caller()
                .post("/v1/me/transfer-code", null)
                .ok()
                .path("code")
                .asString();
        forgot(email).is(202);
        String code = inbox.takeCode("reset");

        reset(code, "short").isProblem(422, "invalid_password");
        reset(code, "a new password").is(204);

        reset(code, "a third password").isProblem(401, "invalid_code");
        ann.caller().get("/v1/me").isProblem(401, "signed_out");
        service.anonymous()
                .post("/v1/auth/transfer", Map.of("code", transferCode))
                .isProblem(401, "invalid_code");
        service.anonymous()
                .post("/v1/auth/sign-in", Map.of("playerId", ann.id(), "guestSecret", ann.guestSecret()))
                .is(401);
        signIn(email, PASSWORD).is(401);
        signIn(email, "a new password").is(200);
    }

    @Test
    void aCodeSentToAnOldAddressIsWorthNothing() {
        link(ann, email, PASSWORD).is(200);
        forgot(email).is(202);
        String code = inbox.takeCode("reset");
        String moved = Accounts.newEmail();

        link(ann, moved, "not the password").isProblem(409, "already_linked");
        link(ann, moved, PASSWORD).is(200);

        reset(code, "a new password").isProblem(401, "invalid_code");
        signIn(email, PASSWORD).is(401);
        signIn(moved, PASSWORD).is(200);
    }

    @Test
    void changingThePasswordKeepsThisDeviceAlone() {
        link(ann, email, PASSWORD).is(200);
        Caller tablet = Accounts.device(signIn(email, PASSWORD));

        tablet.put("/v1/me/password", Map.of("currentPassword", "a guess", "password", "a new password"))
                .isProblem(403, "wrong_password");
        tablet.put("/v1/me/password", Map.of("currentPassword", PASSWORD, "password", "a new password"))
                .is(204);

        ann.caller().get("/v1/me").isProblem(401, "signed_out");
        unlink(tablet, "a new password").isProblem(409, "last_identity");
        signIn(email, "a new password").is(200);
    }

    @Test
    void aTakenAddressShowsBothPlayersToWhoeverHasItsPassword() {
        link(ann, email, PASSWORD).is(200);
        Guest bob = Accounts.newGuest("Bob");

        Answer guess = link(bob, email, "not the password");
        Answer conflict = link(bob, email, PASSWORD);

        guess.isProblem(409, "identity_taken");
        assertThat(guess.text()).doesNotContain("Ann", ann.id().toString());
        conflict.isProblem(409, "identity_taken");
        assertThat(conflict.json().findValuesAsString("name")).containsExactly("Bob", "Ann");
        assertThat(bob.caller().get("/v1/me").ok().path("identities")).isEmpty();
        assertThat(ann.caller().get("/v1/me").ok().path("identities")).hasSize(1);
    }

    @Test
    void aPlayerWhomAResetSignedOutEverywhereIsStillShownAsLastSeen() {
        link(ann, email, PASSWORD).is(200);
        service.clock().advance(Duration.ofMinutes(5));
        Instant lastSeen = service.clock().instant();
        signIn(email, PASSWORD).is(200);
        service.clock().advance(Duration.ofMinutes(5));
        forgot(email).is(202);
        reset(inbox.takeCode("reset") + "\u200B", PASSWORD).is(204);

        Answer conflict = link(Accounts.newGuest(), email, PASSWORD).is(409);

        assertThat(conflict.json().at("/other/lastSeenAt").asString()).isEqualTo(lastSeen.toString());
    }

    @Test
    void onlyTheCallThatSpentACodeMayTryItAgain() {
        link(ann, email, PASSWORD).is(200);
        triedTwice("/v1/auth/verify-email", Map.of("code", inbox.takeCode("verify")));
        triedTwice(
                "/v1/auth/transfer",
                Map.of(
                        "code",
                        ann.caller().post("/v1/me/transfer-code", "{}").ok().path("code")));
        forgot(email).is(202);
        triedTwice("/v1/auth/reset-password", Map.of("code", inbox.takeCode("reset"), "password", PASSWORD));
    }

    @Test
    void ofPlayersWhoRaceForAnAddressOneGetsIt() {
        List<Answer> answers = Concurrently.run(4, i -> link(Accounts.newGuest(), email, PASSWORD));

        assertThat(answers).extracting(Answer::status).containsExactlyInAnyOrder(200, 409, 409, 409);
    }

    @Test
    void guessesAreLimitedAlikeWhetherOrNotTheAddressExists() {
        link(ann, email, PASSWORD).is(200);

        List<String> known = guesses(email);
        List<String> unknown = guesses(Accounts.newEmail());

        assertThat(known)
                .isEqualTo(unknown)
                .filteredOn(answer -> answer.contains("rate_limited"))
                .hasSize(2);
        assertThat(signIn(email, PASSWORD).is(429).header("Retry-After")).isEqualTo("900");
        link(Accounts.newGuest(), email, PASSWORD).isProblem(429, "rate_limited");
        service.clock().advance(Duration.ofMinutes(15));
        signIn(email, PASSWORD).is(200);
    }

    @Test
    void resetMailsAreLimitedAlikeWhetherOrNotTheAddressExists() {
        link(ann, email, PASSWORD).is(200);

        for (String address : List.of(email, Accounts.newEmail())) {
            assertThat(IntStream.range(0, 6).map(i -> forgot(address).status()))
                    .containsExactly(202, 202, 202, 202, 202, 429);
        }
    }

    @Test
    void unlinkingTakesThePassword() {
        link(ann, email, PASSWORD).is(200);

        ann.caller().delete("/v1/me/identities/email").isProblem(403, "password_required");
        unlink(ann.caller(), "a guess").isProblem(403, "wrong_password");
        signIn(email, PASSWORD).is(200);

        unlink(ann.caller(), PASSWORD).is(204);
        signIn(email, PASSWORD).is(401);
        unlink(ann.caller(), PASSWORD).isProblem(409, "no_email");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aResetUnlinksProviders(boolean verified) {
        var provider = Map.of("provider", "test", "idToken", Accounts.ISSUER.token(email));
        // Lets the issuer's keys be fetched again, whatever another test did to them.
        Accounts.ISSUER.setDown(false);
        service.clock().advance(Duration.ofSeconds(30));
        ann.caller().post("/v1/me/identities", provider).is(200);
        link(ann, email, PASSWORD).is(200);
        if (verified) {
            verify(inbox.takeCode("verify")).is(204);
        }
        forgot(email).is(202);

        reset(inbox.takeCode("reset"), "a new password").is(204);

        service.anonymous().post("/v1/auth/sign-in", provider).isProblem(401, "identity_not_linked");
    }

    @Test
    void anEmptyPasswordDoesNotTellWhetherAnAddressIsTaken() {
        link(ann, email, PASSWORD).is(200);

        for (String address : List.of(email, Accounts.newEmail())) {
            link(Accounts.newGuest(), address, "").isProblem(422, "invalid_password");
        }
    }

    @Test
    void linkingAgainAndAgainCannotFloodAnAddress() {
        for (int i = 0; i < 5; i++) {
            link(ann, email, PASSWORD).is(200);
            unlink(ann.caller(), PASSWORD).is(204);
        }

        link(Accounts.newGuest(), email, PASSWORD).isProblem(429, "rate_limited");
    }

    @Test
    void aMailThatFailsIsSentLater() throws IOException {
        link(ann, email, PASSWORD).is(200);
        inbox.takeCode("verify");
        Counter failures = service.bean(MeterRegistry.class).counter("meanwhile.mails", "outcome", "failed");
        double before = failures.count();
        Path away = Files.move(Accounts.mailFolder(), Accounts.mailFolder().resolveSibling("mail-away"));
        Files.createFile(Accounts.mailFolder());
        try {
            forgot(email).is(202);
            await().until(() -> failures.count() > before);
        } finally {
            Files.delete(Accounts.mailFolder());
            Files.move(away, Accounts.mailFolder());
        }

        service.bean(JdbcClient.class)
                .sql("update outbox set due_at = now() where path = 'mail'")
                .update();

        reset(inbox.takeCode("reset"), "a new password").is(204);
    }

    private void triedTwice(String route, Object body) {
        Caller call = service.anonymous().keyed();
        call.post(route, body).ok();
        call.post(route, body).ok();
        service.anonymous().keyed().post(route, body).isProblem(401, "invalid_code");
        service.anonymous().post(route, body).isProblem(401, "invalid_code");
        service.clock().advance(Duration.ofMinutes(5));
        call.post(route, body).isProblem(401, "invalid_code");
    }

    private List<String> guesses(String address) {
        return Concurrently.run(12, i -> signIn(address, "guess " + i)).stream()
                .map(Answer::text)
                .sorted()
                .toList();
    }

    private static Answer link(Guest guest, String address, String password) {
        return guest.caller().post("/v1/me/identities", Map.of("email", address, "password", password));
    }

    private static Answer unlink(Caller device, String password) {
        return device.post("/v1/me/identities/email/unlink", Map.of("password", password));
    }

    private Answer signIn(String address, String password) {
        return service.anonymous().post("/v1/auth/sign-in", Map.of("email", address, "password", password));
    }

    private Answer forgot(String address) {
        return service.anonymous().post("/v1/auth/forgot-password", Map.of("email", address));
    }

    private Answer verify(String code) {
        return service.anonymous().post("/v1/auth/verify-email", Map.of("code", code));
    }

    private Answer reset(String code, String password) {
        return service.anonymous().post("/v1/auth/reset-password", Map.of("code", code, "password", password));
    }
}
