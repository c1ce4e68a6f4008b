package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.account.credentials.Attempts;
import dev.meanwhile.internal.account.credentials.Passwords;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Named logins. None is indispensable, because the admin key always works. */
@Component
class OperatorLogins {
    record Login(String name, Role role, Instant createdAt) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Passwords passwords;
    private final Attempts attempts;

    OperatorLogins(JdbcClient jdbc, Clock clock, Passwords passwords, Attempts attempts) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.passwords = passwords;
        this.attempts = attempts;
    }

    List<Login> all() {
        return jdbc.sql("select * from operator_login order by name")
                .query(Login.class)
                .list();
    }

    @Transactional
    Login create(String name, Role role, String passwordHash) {
        return jdbc.sql("insert into operator_login values (?, ?, ?, ?) on conflict do nothing returning *")
                .params(name, role.name(), passwordHash, Timestamp.from(clock.instant()))
                .query(Login.class)
                .optional()
                .orElseThrow(() -> Problem.conflict("name_taken", "There is already an operator named " + name + "."));
    }

    /** Null leaves a part as it is. A new password ends all of that operator's sign-ins. */
    @Transactional
    Login change(String name, @Nullable Role role, @Nullable String passwordHash) {
        Login login = jdbc.sql("""
                        update operator_login set role = coalesce(?, role), password_hash = coalesce(?, password_hash)
                        where name = ? returning *""")
                .param(role == null ? null : role.name())
                .param(passwordHash)
                .param(name)
                .query(Login.class)
                .optional()
                .orElseThrow(() -> notFound(name));
        if (passwordHash != null) {
            jdbc.sql("delete from operator_token where login = ?").param(name).update();
            attempts.forgive(Attempts.Kind.OPERATOR_PASSWORD, name);
        }
        return login;
    }

    @Transactional
    void delete(String name) {
        if (jdbc.sql("delete from operator_login where name = ?").param(name).update() == 0) {
            throw notFound(name);
        }
    }

    /** The hash that the password matched; empty alike for an unknown name and a wrong password. */
    Optional<String> prove(String name, String password) {
        attempts.count(Attempts.Kind.OPERATOR_PASSWORD, name);
        Optional<String> hash = jdbc.sql("select password_hash from operator_login where name = ?")
                .param(name)
                .query(String.class)
                .optional();
        if (!passwords.matches(password, hash.orElse(null))) {
            return Optional.empty();
        }
        attempts.forgive(Attempts.Kind.OPERATOR_PASSWORD, name);
        return hash;
    }

    private static Problem notFound(String name) {
        return Problem.notFound("operator_not_found", "There is no operator named " + name + ".");
    }
}
