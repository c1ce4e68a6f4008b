package dev.meanwhile.internal.account.signin;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.devices.SignedIn;
import dev.meanwhile.internal.account.identities.EmailLogins;
import dev.meanwhile.internal.account.identities.ProviderLogins;
import dev.meanwhile.internal.account.oidc.IdTokens;
import dev.meanwhile.internal.account.players.DisplayNames;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SignInController {
    record NewGuest(@Nullable String name, @Nullable String device) {
        NewGuest {
            name = name == null || name.isEmpty() ? null : DisplayNames.clean(name);
        }
    }

    /** Unity writes "" for each field that is not in use. */
    record Credentials(
            @Nullable UUID playerId,
            @Nullable String guestSecret,
            @Nullable String email,
            @Nullable String password,
            @Nullable String provider,
            @Nullable String idToken,
            @Nullable String device) {
        Credentials {
            guestSecret = TypedText.cleanOrNull(guestSecret);
            provider = TypedText.cleanOrNull(provider);
            idToken = provider == null ? TypedText.cleanOrNull(idToken) : idToken;
            password = "".equals(password) && !StringUtils.hasLength(email) ? null : password;
        }
    }

    record Refresh(String refreshToken) {}

    private final Players players;
    private final Devices devices;
    private final EmailLogins emailLogins;
    private final ProviderLogins providerLogins;
    private final IdTokens idTokens;
    private final SignInMeter meter;

    SignInController(
            Players players,
            Devices devices,
            EmailLogins emailLogins,
            ProviderLogins providerLogins,
            IdTokens idTokens,
            SignInMeter meter) {
        this.players = players;
        this.devices = devices;
        this.emailLogins = emailLogins;
        this.providerLogins = providerLogins;
        this.idTokens = idTokens;
        this.meter = meter;
    }

    @Anonymous
    @Transactional
    @PostMapping("/v1/auth/guest")
    @ResponseStatus(HttpStatus.CREATED)
    SignedIn guest(
            @RequestBody(required = false) @Nullable NewGuest given,
            @RequestHeader(HttpHeaders.USER_AGENT) @Nullable String userAgent) {
        NewGuest guest = requireNonNullElse(given, new NewGuest(null, null));
        String device = DeviceNames.of(guest.device(), userAgent);
        return meter.count(
                "new_guest",
                () -> devices.signInWithNewSecret(players.create(guest.name()).id(), device));
    }

    @Anonymous
    @PostMapping("/v1/auth/sign-in")
    SignedIn signIn(@RequestBody Credentials given, @RequestHeader(HttpHeaders.USER_AGENT) @Nullable String userAgent) {
        String device = DeviceNames.of(given.device(), userAgent);
        if (Stream.of(given.guestSecret(), given.password(), given.idToken())
                        .filter(Objects::nonNull)
                        .count()
                == 1) {
            if (given.playerId() != null && given.guestSecret() != null) {
                return withGuestSecret(given.playerId(), given.guestSecret(), device);
            }
            if (given.email() != null && given.password() != null) {
                return withPassword(given.email(), given.password(), device);
            }
            if (given.provider() != null && given.idToken() != null) {
                return withIdToken(given.provider(), given.idToken(), device);
            }
        }
        throw Problem.malformed(
                "invalid_field",
                "Send one pair: playerId and guestSecret, email and password, or provider and idToken.");
    }

    @Anonymous
    @PostMapping("/v1/auth/refresh")
    SignedIn refresh(
            @RequestBody Refresh refresh,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestHeader(HttpHeaders.USER_AGENT) @Nullable String userAgent) {
        return meter.count(
                "refresh", () -> devices.refresh(refresh.refreshToken(), key, DeviceNames.of(null, userAgent)));
    }

    @PostMapping("/v1/auth/sign-out")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(Session session) {
        devices.signOut(session);
    }

    @Anonymous
    @GetMapping("/v1/auth/providers")
    Page<String> providers() {
        return Page.all(List.copyOf(idTokens.providers()));
    }

    private SignedIn withGuestSecret(UUID playerId, String secret, String device) {
        return meter.count(
                "guest_secret",
                () -> devices.signInWithSecret(playerId, secret, device)
                        .orElseThrow(() ->
                                Problem.unauthorized("invalid_credentials", "The player id or secret is wrong.")));
    }

    private SignedIn withPassword(String email, String password, String device) {
        return meter.count(
                "password",
                () -> emailLogins
                        .signIn(email, password, device)
                        .orElseThrow(
                                () -> Problem.unauthorized("invalid_credentials", "The email or password is wrong.")));
    }

    private SignedIn withIdToken(String provider, String idToken, String device) {
        return meter.count(
                "id_token",
                () -> providerLogins
                        .signIn(provider, idTokens.subject(provider, idToken), device)
                        .orElseThrow(() -> Problem.unauthorized(
                                "identity_not_linked",
                                "No player has linked this identity. Start as a guest, and link it.")));
    }
}
