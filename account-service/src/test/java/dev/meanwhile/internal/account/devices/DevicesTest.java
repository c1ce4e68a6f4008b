package dev.meanwhile.internal.account.devices;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DevicesTest {
    private final RunningService service = Accounts.service();
    private final Guest ann = Accounts.newGuest();

    @Test
    void aTransferCodeWorksHoweverItIsTyped() {
        String typed = " "
                + newCode()
                        .toLowerCase(Locale.ROOT)
                        .replace('-', ' ')
                        .replace('0', 'o')
                        .replace('1', 'l');

        Caller tablet = Accounts.device(transfer(typed));

        assertThat(tablet.get("/v1/me").ok().path("playerId").asString())
                .isEqualTo(ann.id().toString());
    }

    @Test
    void ofDevicesThatRaceWithOneCodeOneGetsIn() {
        String code = newCode();

        assertThat(Concurrently.run(4, i -> transfer(code)))
                .extracting(Answer::status)
                .containsExactlyInAnyOrder(200, 401, 401, 401);
    }

    @Test
    void aCodeExpires() {
        String code = newCode();
        service.clock().advance(Duration.ofMinutes(15));

        transfer(code).isProblem(401, "invalid_code");
    }

    @Test
    void supportCanBringBackAPlayerWhoLostTheirDevice() {
        JsonNode code = Accounts.operator(Role.SUPPORT)
                .post("/admin/v1/players/" + ann.id() + "/transfer-code", Map.of("reason", "Lost phone"))
                .ok();

        assertThat(transfer(code.path("code").asString()).ok().path("playerId").asString())
                .isEqualTo(ann.id().toString());
    }

    @Test
    void aDeviceThatIsSignedOutFromAnotherHasNoWayBack() {
        service.clock().advance(Duration.ofSeconds(1));
        Caller tablet = Accounts.device(transfer(newCode()));
        String stashed = newCode();
        JsonNode listed = tablet.get("/v1/me/devices").ok();
        assertThat(listed.findValuesAsString("name")).containsExactly("Ann's tablet", "");
        assertThat(listed.findValuesAsString("current")).containsExactly("true", "false");

        tablet.delete("/v1/me/devices/" + ann.session().deviceId()).is(204);

        ann.caller().get("/v1/me").isProblem(401, "signed_out");
        service.anonymous()
                .post("/v1/auth/refresh", Map.of("refreshToken", ann.refreshToken()))
                .is(401);
        signInWithSecret().isProblem(401, "invalid_credentials");
        transfer(stashed).isProblem(401, "invalid_code");
        assertThat(tablet.get("/v1/me/devices").ok().path("items")).hasSize(1);
    }

    @Test
    void nobodySignsOutAnotherPlayersDevice() {
        Accounts.newGuest()
                .caller()
                .delete("/v1/me/devices/" + ann.session().deviceId())
                .isProblem(404, "device_not_found");

        ann.caller().get("/v1/me").is(200);
    }

    @Test
    void aGuestWhoIsSignedOutBySupportKeepsTheirAccount() {
        service.admin()
                .post("/admin/v1/players/" + ann.id() + "/sign-out", Map.of())
                .is(200);

        ann.caller().get("/v1/me").isProblem(401, "signed_out");
        signInWithSecret().is(200);
    }

    @Test
    void aSecretLastsWhileASignedInDeviceSharesIt() {
        Caller tablet = Accounts.device(transfer(newCode()));
        signInWithSecret().is(200);

        tablet.delete("/v1/me/devices/" + ann.session().deviceId()).is(204);

        signInWithSecret().is(200);
    }

    @Test
    void aGuestCanEndTheSecretOfADeviceThatSignedItselfOut() {
        String hidden = secretOfASignedOutDevice();
        Caller tablet = Accounts.device(transfer(newCode()));
        String stashed = newCode();

        ann.caller().delete("/v1/me/devices").is(204);

        signInWith(hidden).isProblem(401, "invalid_credentials");
        tablet.get("/v1/me").isProblem(401, "signed_out");
        transfer(stashed).isProblem(401, "invalid_code");
        ann.caller().get("/v1/me").is(200);
        signInWithSecret().is(200);
    }

    @Test
    void supportCanEndEverySecret() {
        String hidden = secretOfASignedOutDevice();
        String stashed = newCode();

        service.admin()
                .post("/admin/v1/players/" + ann.id() + "/sign-out", Map.of("endGuestSecrets", true))
                .is(200);

        signInWith(hidden).isProblem(401, "invalid_credentials");
        signInWithSecret().isProblem(401, "invalid_credentials");
        transfer(stashed).isProblem(401, "invalid_code");
    }

    @Test
    void oneSecretTooManyEndsTheStalestOfASignedOutDevice() {
        service.clock().advance(Duration.ofSeconds(1));
        String stalest = secretOfASignedOutDevice();
        service.clock().advance(Duration.ofSeconds(1));
        String next = secretOfASignedOutDevice();
        IntStream.range(0, 48).forEach(i -> secretOfASignedOutDevice());

        signInWith(stalest).isProblem(401, "invalid_credentials");
        signInWith(next).is(200);
        signInWithSecret().is(200);
    }

    @Test
    void oneDeviceTooManySignsOutTheOldest() {
        service.clock().advance(Duration.ofSeconds(1));
        IntStream.range(0, 49).forEach(i -> signInWithSecret().is(200));
        ann.caller().get("/v1/me").is(200);

        assertThat(Accounts.device(signInWithSecret())
                        .get("/v1/me/devices")
                        .ok()
                        .path("items"))
                .hasSize(50);
        ann.caller().get("/v1/me").isProblem(401, "signed_out");
    }

    private String newCode() {
        return ann.caller()
                .post("/v1/me/transfer-code", null)
                .is(201)
                .json()
                .path("code")
                .asString();
    }

    private Answer transfer(String code) {
        return service.anonymous().post("/v1/auth/transfer", Map.of("code", code, "device", "Ann's\0tablet\n"));
    }

    private String secretOfASignedOutDevice() {
        Answer signedIn = transfer(newCode());
        Accounts.device(signedIn).post("/v1/auth/sign-out", null).is(204);
        return signedIn.json().path("guestSecret").asString();
    }

    private Answer signInWithSecret() {
        return signInWith(ann.guestSecret());
    }

    private Answer signInWith(String secret) {
        return service.anonymous().post("/v1/auth/sign-in", Map.of("playerId", ann.id(), "guestSecret", secret));
    }
}
