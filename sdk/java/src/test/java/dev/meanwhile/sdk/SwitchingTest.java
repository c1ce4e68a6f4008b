package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.sdk.internal.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import okio.ByteString;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One device, as players come and go. */
@Timeout(30)
class SwitchingTest {
    private static final byte[] PROGRESS = "level 9".getBytes(UTF_8);

    @AutoClose
    final FakeServer server = new FakeServer();

    @TempDir
    Path folder;

    @BeforeEach
    void routes() {
        server.on("/v1/auth/transfer", call -> call.answer(200, FakeServer.tokens("bob", "his", null)));
        server.on("/v1/saves/main", SwitchingTest::answerAsAFullSlot);
    }

    @Test
    void aSignedOutPlayerIsReplacedByNeitherAnEarlierGuestNorANewOne() {
        Meanwhile client = launch();
        client.account().signInAsGuest(null);
        client.account().signInWithCode("code");
        var told = new CompletableFuture<Account.SignedOut>();
        client.account().onSignedOut(told::complete);
        server.on("/v1/me", call -> call.problem(401, "player_deleted"));
        server.on("/v1/auth/refresh", call -> call.problem(401, "invalid_refresh_token"));

        assertThatThrownBy(client.account()::profile).hasFieldOrPropertyWithValue("code", "invalid_refresh_token");
        assertThat(told.join()).isEqualTo(new Account.SignedOut("bob", "player_deleted"));
        assertThatThrownBy(client.account()::profile).hasFieldOrPropertyWithValue("code", "signed_out");

        Account nextLaunch = launch().account();
        assertThat(nextLaunch.signedOut()).contains(told.join());
        assertThatThrownBy(() -> nextLaunch.signInAsGuest(null)).hasFieldOrPropertyWithValue("code", "signed_out");
        assertThat(server.calls("/v1/auth/guest")).hasSize(1);
        assertThat(server.calls("/v1/auth/sign-in")).isEmpty();

        nextLaunch.signInAsNewGuest(null);
        assertThat(nextLaunch.signedOut()).isEmpty();
    }

    @Test
    void aTokenThatWasRefusedElsewhereIsRenewedOnce() {
        server.on("/v1/auth/refresh", call -> call.answer(200, FakeServer.tokens("ann", "second", null)));
        Account account = launch().account();
        account.signInAsGuest(null);

        assertThat(List.of(account.accessToken("first"), account.accessToken("first")))
                .containsOnly("second");
        assertThat(server.calls("/v1/auth/refresh")).hasSize(1);
    }

    @Test
    void onePlayersProgressReplacesTheNextPlayersOnlyByChoice() {
        server.on("/v1/auth/sign-in", call -> call.answer(200, FakeServer.tokens("ann", "hers", null)));
        Meanwhile client = launch();
        client.account().signInAsGuest(null);
        client.saves().load("main");
        client.account().signInWithCode("code");
        client.saves().load("main");
        client.account().signInWithEmail("ann@example.com", "a long passphrase");
        server.on("/v1/saves/main", call -> {
            if (call.header("If-None-Match") == null) {
                answerAsAFullSlot(call);
            } else {
                call.problem(412, "save_conflict");
            }
        });

        for (Meanwhile run : List.of(launch(), client)) {
            Saves.Save kept = run.saves().save("main", "Bob's".getBytes(UTF_8), Saves.Conflict::theirs);
            assertThat(kept.bytes()).isEqualTo(PROGRESS);
            assertThat(save(run).version()).isEqualTo(2);
        }
    }

    @Test
    void anAccountWithNoSaveCarriesOnFromTheDevices() {
        Meanwhile client = launch();
        client.account().signInAsGuest(null);
        save(client);
        client.account().signInWithCode("code");

        assertThat(save(client).bytes()).isEqualTo(PROGRESS);
        assertThat(server.calls("/v1/saves/main").get(1).header("If-None-Match"))
                .isEqualTo("*");
    }

    @Test
    void aProxysSuffixIsNoPartOfTheVersion() {
        Meanwhile client = launch();
        client.account().signInAsGuest(null);

        assertThat(client.saves().load("main").orElseThrow().version()).isOne();
    }

    @Test
    void aSignInThatAnEarlierReleaseStoredCarriesOn() throws IOException {
        Files.writeString(folder.resolve("session.json"), """
                {"format": "1", "state": {"secrets": {"cy": "s"},
                 "tokens": {"playerId": "cy", "accessToken": "a", "refreshToken": "r", "renewAt": 1}}}""");
        Meanwhile client = launch();

        assertThat(client.account().signInAsGuest(null)).isEqualTo("cy");
        assertThat(save(client).version()).isEqualTo(2);
    }

    private Meanwhile launch() {
        return server.client(folder).open();
    }

    private static Saves.Save save(Meanwhile client) {
        return client.saves().save("main", PROGRESS, Saves.Conflict::mine);
    }

    private static void answerAsAFullSlot(FakeServer.Call call) throws IOException {
        call.with("ETag", "W/\"1-gzip9\"")
                .with("Content-Digest", digest())
                .answer(200, call.body().length == 0 ? PROGRESS : Json.object("version", 2));
    }

    private static String digest() {
        return "sha-256=:" + ByteString.of(PROGRESS).sha256().base64() + ":";
    }
}
