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
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.data.domain.Sort;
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

    private final ApiKeyRepository keys;
    private final JdbcClient jdbc;
    private final Clock clock;

    ApiKeys(ApiKeyRepository keys, JdbcClient jdbc, Clock clock) {
        this.keys = keys;
        this.jdbc = jdbc;
        this.clock = clock;
    }

    List<Key> all() {
        return keys.findAll(Sort.by("name")).stream()
                .map(key -> new Key(key.name, key.role, key.createdBy, key.createdAt, key.lastUsedAt))
                .toList();
    }

    @Transactional
    Created create(String name, Role role, Operator by) {
        String key = Operators.CREDENTIAL_PREFIX + Secrets.next();
        try {
            keys.saveAndFlush(new ApiKey(name, role, Sha256.of(key), by.name(), clock.instant()));
        } catch (DataIntegrityViolationException taken) {
            throw Problem.conflict("name_taken", "There is already a key named " + name + ".");
        }
        return new Created(name, role, key);
    }

    @Transactional
    void delete(String name) {
        if (keys.deleteByName(name) == 0) {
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
