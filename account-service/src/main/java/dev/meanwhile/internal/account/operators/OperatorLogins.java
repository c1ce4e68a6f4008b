package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.account.credentials.AttemptLimiter;
import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.data.domain.Sort;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Named logins. None is indispensable, because the admin key always works. */
@Component
class OperatorLogins {
    record Login(String name, Role role, Instant createdAt) {
        static Login of(OperatorLogin login) {
            return new Login(login.name, login.role, login.createdAt);
        }
    }

    private final OperatorLoginRepository logins;
    private final OperatorTokens tokens;
    private final Clock clock;
    private final Passwords passwords;
    private final AttemptLimiter attempts;

    OperatorLogins(
            OperatorLoginRepository logins,
            OperatorTokens tokens,
            Clock clock,
            Passwords passwords,
            AttemptLimiter attempts) {
        this.logins = logins;
        this.tokens = tokens;
        this.clock = clock;
        this.passwords = passwords;
        this.attempts = attempts;
    }

    List<Login> all() {
        return logins.findAll(Sort.by("name")).stream().map(Login::of).toList();
    }

    @Transactional
    Login create(String name, Role role, String passwordHash) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        try {
            return Login.of(logins.saveAndFlush(new OperatorLogin(name, role, passwordHash, now)));
        } catch (DataIntegrityViolationException taken) {
            throw Problem.conflict("name_taken", "There is already an operator named " + name + ".");
        }
    }

    /** Null leaves a part as it is. A new password ends all of that operator's sign-ins. */
    @Transactional
    Login change(String name, @Nullable Role role, @Nullable String passwordHash) {
        OperatorLogin login = lock(name);
        if (role != null) {
            login.role = role;
        }
        if (passwordHash != null) {
            login.passwordHash = passwordHash;
            tokens.endAll(name);
            attempts.forgive(AttemptLimiter.Kind.OPERATOR_PASSWORD, name);
        }
        return Login.of(login);
    }

    @Transactional
    void delete(String name) {
        logins.delete(lock(name));
    }

    /** The hash that the password matched; empty alike for an unknown name and a wrong password. */
    Optional<String> prove(String name, String password) {
        attempts.count(AttemptLimiter.Kind.OPERATOR_PASSWORD, name);
        Optional<String> hash = logins.findById(name).map(login -> login.passwordHash);
        if (!passwords.matches(password, hash.orElse(null))) {
            return Optional.empty();
        }
        attempts.forgive(AttemptLimiter.Kind.OPERATOR_PASSWORD, name);
        return hash;
    }

    private OperatorLogin lock(String name) {
        return logins.findForUpdateByName(name)
                .orElseThrow(() -> Problem.notFound("operator_not_found", "There is no operator named " + name + "."));
    }
}
