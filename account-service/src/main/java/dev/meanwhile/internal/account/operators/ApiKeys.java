package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.account.credentials.Secrets;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Operators;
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

@Component
class ApiKeys {
    record Key(
            String name,
            Role role,
            String createdBy,
            Instant createdAt,
            @Nullable Instant lastUsedAt) {}

    /** The only time that the key itself is shown. */
    record Created(String name, Role role, String key) {}

    private final JdbcClient jdbc;
    private final Clock clock;

    ApiKeys(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    List<Key> all() {
        return jdbc.sql("select * from api_key order by name").query(Key.class).list();
    }

    @Transactional
    Created create(String name, Role role, Operator by) {
        String key = Operators.CREDENTIAL_PREFIX + Secrets.next();
        int added = jdbc.sql("insert into api_key values (?, ?, ?, ?, ?) on conflict do nothing")
                .params(name, role.name(), Sha256.of(key), by.name(), Timestamp.from(clock.instant()))
                .update();
        if (added == 0) {
            throw Problem.conflict("name_taken", "There is already a key named " + name + ".");
        }
        return new Created(name, role, key);
    }

    @Transactional
    void delete(String name) {
        if (jdbc.sql("delete from api_key where name = ?").param(name).update() == 0) {
            throw Problem.notFound("key_not_found", "There is no key named " + name + ".");
        }
    }

    Optional<Operator> identify(String key) {
        return jdbc.sql("update api_key set last_used_at = ? where hash = ? returning 'key:' || name as name, role")
                .params(Timestamp.from(clock.instant()), Sha256.of(key))
                .query(Operator.class)
                .optional();
    }
}
