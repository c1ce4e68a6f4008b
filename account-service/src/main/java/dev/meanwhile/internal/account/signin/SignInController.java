package dev.meanwhile.internal.account.signin;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.devices.Devices;
import dev.meanwhile.internal.account.devices.SignedIn;
import dev.meanwhile.internal.account.players.Names;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class SignInController {

    record NewGuest(@Nullable String name, @Nullable String device) {
        NewGuest {
            name = name == null ? null : Names.clean(name);
        }
    }

    record Credentials(
            UUID playerId, String guestSecret, @Nullable String device) {}

    record Refresh(String refreshToken) {}

    private final Players players;
    private final Devices devices;

    SignInController(Players players, Devices devices) {
        this.players = players;
        this.devices = devices;
    }

    @Anonymous
    @Transactional
    @PostMapping("/v1/auth/guest")
    @ResponseStatus(HttpStatus.CREATED)
    SignedIn guest(@RequestBody NewGuest guest) {
        return devices.signInWithNewSecret(players.create(guest.name()).id(), requireNonNullElse(guest.device(), ""));
    }

    @Anonymous
    @PostMapping("/v1/auth/sign-in")
    SignedIn signIn(@RequestBody Credentials given) {
        return devices.signInWithSecret(given.playerId(), given.guestSecret(), requireNonNullElse(given.device(), ""))
                .orElseThrow(() -> Problem.unauthorized("invalid_credentials", "The player id or secret is wrong."));
    }

    @Anonymous
    @PostMapping("/v1/auth/refresh")
    SignedIn refresh(@RequestBody Refresh refresh) {
        return devices.refresh(refresh.refreshToken());
    }

    @PostMapping("/v1/auth/sign-out")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(Session session) {
        devices.signOut(session);
    }
}
