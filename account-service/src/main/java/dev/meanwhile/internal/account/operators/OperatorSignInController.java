package dev.meanwhile.internal.account.operators;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.account.signin.SignInMeter;
import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Operators;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OperatorSignInController {
    record Credentials(
            @Nullable String name,
            @Nullable String password,
            @Nullable String adminKey) {
        Credentials {
            name = TypedText.cleanOrNull(name);
            password = "".equals(password) ? null : password;
            adminKey = TypedText.cleanOrNull(adminKey);
        }
    }

    record PasswordChange(String currentPassword, String password) {}

    private final OperatorLogins logins;
    private final OperatorTokens tokens;
    private final ApiKeys keys;
    private final Passwords passwords;
    private final SignInMeter meter;

    OperatorSignInController(
            OperatorLogins logins, OperatorTokens tokens, ApiKeys keys, Passwords passwords, SignInMeter meter) {
        this.logins = logins;
        this.tokens = tokens;
        this.keys = keys;
        this.passwords = passwords;
        this.meter = meter;
    }

    @Anonymous
    @PostMapping("/admin/v1/auth/sign-in")
    OperatorTokens.Issued signIn(@RequestBody Credentials given) {
        return meter.count("operator", () -> {
            if (given.adminKey() != null && given.password() == null) {
                return tokens.forAdminKey(given.adminKey())
                        .orElseThrow(() -> Problem.unauthorized("invalid_credentials", "The admin key is wrong."));
            }
            if (given.name() == null || given.password() == null || given.adminKey() != null) {
                throw Problem.malformed("invalid_field", "Send either name and password, or adminKey.");
            }
            String name = OperatorNames.canonical(given.name());
            return logins.prove(name, given.password())
                    .flatMap(hash -> tokens.forLogin(name, hash))
                    .orElseThrow(() -> Problem.unauthorized("invalid_credentials", "The name or password is wrong."));
        });
    }

    @Requires(Role.VIEWER)
    @PostMapping("/admin/v1/auth/sign-out")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void signOut(@RequestHeader(HttpHeaders.AUTHORIZATION) String authorization) {
        tokens.end(requireNonNull(AccessTokens.bearer(authorization)));
    }

    @GetMapping("/admin/v1/me")
    Operator me(Operator operator) {
        return operator;
    }

    @Requires(Role.VIEWER)
    @PutMapping("/admin/v1/me/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void changePassword(Operator operator, @RequestBody PasswordChange change) {
        if (logins.prove(operator.name(), change.currentPassword()).isEmpty()) {
            throw Passwords.wrong();
        }
        logins.change(operator.name(), null, passwords.hash(change.password()));
    }

    @PostMapping("/internal/operators/identify")
    Operator identify(@RequestBody Operators.Identify given) {
        return tokens.identify(given.credential())
                .or(() -> keys.identify(given.credential()))
                .orElseThrow(Operators::unknown);
    }
}
