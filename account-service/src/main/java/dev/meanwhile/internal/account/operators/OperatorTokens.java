package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.account.credentials.Secrets;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.AdminKeySettings;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Operators;
import dev.meanwhile.internal.platform.access.Role;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** What an operator calls with after signing in, so that a browser need keep no password and no admin key. */
@Component
class OperatorTokens {
    record Issued(String token, Instant expiresAt, String name, Role role) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Duration lifetime;
    private final AdminKeySettings adminKey;

    OperatorTokens(
            JdbcClient jdbc,
            Clock clock,
            OperatorSettings settings,
            AdminKeySettings adminKey,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.lifetime = settings.signInLifetime();
        this.adminKey = adminKey;
        periodicTasks.every(
                Duration.ofHours(1),
                "forget operators' old sign-ins",
                () -> jdbc.sql("delete from operator_token where expires_at < ?")
                        .param(Timestamp.from(clock.instant()))
                        .update());
    }

    /** Empty if the password has changed since it was proved. */
    @Transactional
    Optional<Issued> forLogin(String name, String provedHash) {
        return jdbc.sql("select name, role from operator_login where name = ? and password_hash = ? for share")
                .params(name, provedHash)
                .query(Operator.class)
                .optional()
                .map(operator -> issue(operator, name, Sha256::of));
    }

    Optional<Issued> forAdminKey(String given) {
        return adminKey.matches(given.strip())
                ? Optional.of(issue(Operators.ADMIN_KEY, null, this::tiedToAdminKey))
                : Optional.empty();
    }

    Optional<Operator> identify(String token) {
        return jdbc.sql("""
                        select coalesce(name, ?) as name, coalesce(role, ?) as role
                        from operator_token left join operator_login on name = login
                        where hash in (?, ?) and expires_at > ?""")
                .params(Operators.ADMIN_KEY.name(), Operators.ADMIN_KEY.role().name())
                .params(Sha256.of(token), tiedToAdminKey(token), Timestamp.from(clock.instant()))
                .query(Operator.class)
                .optional();
    }

    void end(String token) {
        jdbc.sql("delete from operator_token where hash in (?, ?)")
                .params(Sha256.of(token), tiedToAdminKey(token))
                .update();
    }

    void endAll(String login) {
        jdbc.sql("delete from operator_token where login = ?").param(login).update();
    }

    private Issued issue(Operator operator, @Nullable String login, UnaryOperator<String> hash) {
        String token = Operators.CREDENTIAL_PREFIX + Secrets.next();
        Instant expiresAt = clock.instant().plus(lifetime);
        jdbc.sql("insert into operator_token values (?, ?, ?)")
                .param(hash.apply(token))
                .param(login)
                .param(Timestamp.from(expiresAt))
                .update();
        return new Issued(token, expiresAt, operator.name(), operator.role());
    }

    /** So that changing the admin key ends the sign-ins that were made with it. */
    private String tiedToAdminKey(String token) {
        return Sha256.of(Sha256.of(token) + adminKey.adminKey());
    }
}
