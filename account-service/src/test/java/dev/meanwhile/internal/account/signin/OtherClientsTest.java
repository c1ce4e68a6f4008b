package dev.meanwhile.internal.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.account.Accounts.Guest;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What keyboards, browsers and game engines really send. */
class OtherClientsTest {
    private static final String PASSWORD = "a long password";

    private final Caller anonymous = Accounts.service().anonymous();
    private final Guest ann = Accounts.newGuest("Ann");
    private final String email = Accounts.newEmail();

    @ParameterizedTest
    @ValueSource(strings = {"🫶", "🫶🏽", "❤\uFE0F", "👩\u200D🚀", "می\u200Cخواهم"})
    void aNameKeepsWhatItNeedsAndLosesWhatATextFieldAdded(String name) {
        Answer renamed = ann.caller().send("PATCH", "/v1/me", Map.of("name", "\uFEFF" + name + " \u200B"));

        assertThat(renamed.ok().path("name").asString()).isEqualTo(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\u3164", "\u200D\uFE0F", "\u2065", "\uFFFF"})
    void aNameWithNothingToSeeIsRefused(String name) {
        ann.caller().send("PATCH", "/v1/me", Map.of("name", name)).isProblem(422, "invalid_content");
    }

    @Test
    void anAddressOrACodeWithInvisibleCharactersIsTheSameOne() {
        link(Map.of("email", "\u202A🫶" + email + "\u202C", "password", PASSWORD));
        String code = ann.caller()
                .post("/v1/me/transfer-code", "{}")
                .ok()
                .path("code")
                .asString();

        assertIsAnn(signIn(Map.of("email", "🫶" + email + "\u200B ", "password", PASSWORD)));
        assertIsAnn(anonymous.post("/v1/auth/transfer", Map.of("code", code + "\u200B", "device", "")));
    }

    @Test
    void anEmptyStringIsAFieldThatIsNotInUse() {
        Caller guest = Accounts.device(anonymous.post("/v1/auth/guest", Map.of("name", "", "device", "")));
        assertThat(guest.get("/v1/me").ok().path("name").asString()).startsWith("Guest ");
        guest.get("/v1/leaderboards/arcade.best?around=&cursor=&date=&limit=").is(200);

        link(Map.of("email", email, "password", PASSWORD));
        assertIsAnn(signIn(Map.of("email", email, "password", PASSWORD)));
        assertIsAnn(signIn(Map.of("playerId", ann.id().toString(), "guestSecret", ann.guestSecret())));
        signIn(Map.of()).isProblem(400, "invalid_field");
        signIn(Map.of("playerId", "Ann", "guestSecret", "s")).isProblem(400, "invalid_field");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/131.0.0.0 Mobile Safari/537.36 | Chrome on Android
            Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1 | Safari on iPhone
            Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0 | Edge on Windows
            meanwhile-java (Mac OS X) | Mac
            curl/8.5.0 | ''
            """)
    void aDeviceWithNoNameIsNamedAfterItsUserAgent(String userAgent, String name) {
        Caller device = anonymous.with("User-Agent", userAgent);

        assertThat(nameOf(device.post("/v1/auth/guest", "{}"))).isEqualTo(name);
        assertThat(nameOf(device.post("/v1/auth/refresh", Map.of("refreshToken", ann.refreshToken()))))
                .isEqualTo(name);

        Answer named = device.post("/v1/auth/guest", Map.of("device", "Kitchen"));
        assertThat(nameOf(device.post(
                        "/v1/auth/refresh", Map.of("refreshToken", named.ok().path("refreshToken")))))
                .isEqualTo("Kitchen");
    }

    private void link(Map<String, String> used) {
        ann.caller()
                .post("/v1/me/identities", asUnityWrites(used, List.of("email", "password", "provider", "idToken")))
                .is(200);
    }

    private Answer signIn(Map<String, String> used) {
        var fields = List.of("playerId", "guestSecret", "email", "password", "provider", "idToken", "device");
        return anonymous.post("/v1/auth/sign-in", asUnityWrites(used, fields));
    }

    private void assertIsAnn(Answer signedIn) {
        assertThat(signedIn.ok().path("playerId").asString()).isEqualTo(ann.id().toString());
    }

    private static Map<String, String> asUnityWrites(Map<String, String> used, List<String> fields) {
        var body = new HashMap<>(used);
        fields.forEach(field -> body.putIfAbsent(field, ""));
        return body;
    }

    private static String nameOf(Answer signedIn) {
        return Accounts.device(signedIn)
                .get("/v1/me/devices")
                .ok()
                .at("/items/0/name")
                .asString();
    }
}
