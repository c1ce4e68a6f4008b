package dev.meanwhile.internal.account.identities;

import java.sql.Timestamp;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The table of identities. Each belongs to one player, and a player has at most one for each provider. */
@Component
public class Identities {
    record Login(UUID playerId, String email, String passwordHash, boolean verified) {}

    private static final String LOGINS =
            "select player_id, subject as email, password_hash, verified from identity where provider = 'email' ";

    private final JdbcClient jdbc;
    private final Clock clock;

    Identities(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    public List<Identity> of(UUID playerId) {
        return jdbc.sql("select * from identity where player_id = ? order by provider")
                .param(playerId)
                .query(Identity.class)
                .list();
    }

    public Optional<UUID> owner(String provider, String subject) {
        return jdbc.sql("select player_id from identity where provider = ? and subject = ?")
                .params(provider, subject)
                .query(UUID.class)
                .optional();
    }

    Optional<Identity> find(UUID playerId, String provider) {
        return of(playerId).stream()
                .filter(identity -> identity.provider().equals(provider))
                .findFirst();
    }

    Optional<Login> login(String email) {
        return jdbc.sql(LOGINS + "and subject = ?")
                .param(email)
                .query(Login.class)
                .optional();
    }

    Optional<Login> loginOf(UUID playerId) {
        return jdbc.sql(LOGINS + "and player_id = ?")
                .param(playerId)
                .query(Login.class)
                .optional();
    }

    /** False if the identity is taken, or the player has one for this provider. */
    boolean add(UUID playerId, String provider, String subject, @Nullable String passwordHash) {
        boolean verified = !provider.equals(Identity.EMAIL);
        return jdbc.sql("insert into identity values (?, ?, ?, ?, ?, ?) on conflict do nothing")
                        .params(provider, subject, playerId)
                        .param(passwordHash)
                        .params(verified, Timestamp.from(clock.instant()))
                        .update()
                == 1;
    }

    void remove(UUID playerId, String provider) {
        jdbc.sql("delete from identity where player_id = ? and provider = ?")
                .params(playerId, provider)
                .update();
    }

    void removeAllButEmail(UUID playerId) {
        jdbc.sql("delete from identity where player_id = ? and provider <> 'email'")
                .param(playerId)
                .update();
    }

    void markEmailVerified(UUID playerId) {
        jdbc.sql("update identity set verified = true where player_id = ? and provider = 'email'")
                .param(playerId)
                .update();
    }

    void setPassword(UUID playerId, String hash) {
        jdbc.sql("update identity set password_hash = ? where player_id = ? and provider = 'email'")
                .params(hash, playerId)
                .update();
    }
}
