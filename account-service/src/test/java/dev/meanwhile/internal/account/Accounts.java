package dev.meanwhile.internal.account;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import tools.jackson.databind.JsonNode;

/** The one account-service that this module's tests share, and players of it. */
public final class Accounts {

    /** A signed-in guest. Its caller's token lasts an hour of the test clock; {@link #fresh} has a new one. */
    public record Guest(UUID id, Caller caller, Session session, String guestSecret, String refreshToken) {

        public Caller fresh() {
            return service().as(session);
        }
    }

    /** The provider named {@code test}. */
    public static final TestIssuer ISSUER = new TestIssuer();

    private static final Path FOLDER = temporaryFolder();

    private Accounts() {}

    public static RunningService service() {
        return RunningService.shared(
                Service.ACCOUNT,
                AccountService.class,
                "meanwhile.repair.folder=" + repairFolder(),
                "meanwhile.mail.folder=" + mailFolder(),
                "meanwhile.mail.page=https://game.example/account",
                "meanwhile.oidc.providers.test.issuer=" + ISSUER.url(),
                "meanwhile.oidc.providers.test.audiences=" + TestIssuer.AUDIENCE);
    }

    public static Path repairFolder() {
        return FOLDER.resolve("repairers");
    }

    public static Path mailFolder() {
        return FOLDER.resolve("mail");
    }

    public static Guest newGuest() {
        return guest(Map.of());
    }

    public static Guest newGuest(String name) {
        return guest(Map.of("name", name));
    }

    /** An operator with a new API key. */
    public static Caller operator(Role role) {
        var key = Map.of("name", UUID.randomUUID(), "role", role);
        return service()
                .anonymous()
                .bearing(service()
                        .admin()
                        .post("/admin/v1/keys", key)
                        .ok()
                        .path("key")
                        .asString());
    }

    /** The device that an answer to a sign-in belongs to. */
    public static Caller device(Answer signedIn) {
        return service().anonymous().bearing(signedIn.ok().path("accessToken").asString());
    }

    public static String newEmail() {
        return "ann." + UUID.randomUUID() + "@example.com";
    }

    private static Guest guest(Map<String, String> body) {
        JsonNode answer =
                service().anonymous().post("/v1/auth/guest", body).is(201).json();
        String token = answer.path("accessToken").asString();
        Session session = service().bean(AccessTokens.class).check(token);
        return new Guest(
                session.playerId(),
                service().anonymous().bearing(token),
                session,
                answer.path("guestSecret").asString(),
                answer.path("refreshToken").asString());
    }

    private static Path temporaryFolder() {
        try {
            return Files.createTempDirectory(Path.of("target").toAbsolutePath(), "accounts");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
