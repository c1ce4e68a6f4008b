package dev.meanwhile.internal.account.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.security.MessageDigest;
import java.sql.Timestamp;
import java.text.Normalizer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Codes that people read and type. A player has at most one for each purpose: the newest. */
@Component
public class OneUseCodes {
    public enum Purpose {
        TRANSFER(2),
        VERIFY_EMAIL(4),
        RESET_PASSWORD(4);

        private final int groups;

        Purpose(int groups) {
            this.groups = groups;
        }
    }

    public record Code(String code, Instant expiresAt) {}

    /** @param callKey is the same in every try of one call, which may then use the code again if an answer was lost */
    public record Attempt(String typed, @Nullable String callKey) {}

    /** What is kept for a retry. The code follows from it only with the platform's secret, which the database lacks. */
    private record Issued(String seed, Instant expiresAt) {}

    /** Crockford's base 32, in which no two characters look alike. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final int GROUP_LENGTH = 5;
    private static final Duration RETRY_WINDOW = Duration.ofMinutes(5);

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Players players;
    private final CodeSettings lifetimes;
    private final Idempotency idempotency;
    private final Signer signer;

    OneUseCodes(
            JdbcClient jdbc,
            Clock clock,
            Players players,
            CodeSettings lifetimes,
            Idempotency idempotency,
            Signer signer) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.players = players;
        this.lifetimes = lifetimes;
        this.idempotency = idempotency;
        this.signer = signer;
    }

    public Code issue(UUID playerId, Purpose purpose) {
        return issue(playerId, purpose, null);
    }

    /** A retry gets the same code, and cancels none. */
    public Code issue(UUID playerId, Purpose purpose, @Nullable IdempotencyKey key) {
        Issued issued = idempotency.once(key, Issued.class, () -> {
            players.lock(playerId);
            var fresh = new Issued(Secrets.next(), clock.instant().plus(lifetime(purpose)));
            cancel(playerId, purpose);
            jdbc.sql("insert into one_use_code values (?, ?, ?, ?)")
                    .params(hash(spell(fresh, purpose)), playerId, purpose.name(), Timestamp.from(fresh.expiresAt()))
                    .update();
            return fresh;
        });
        return new Code(spell(issued, purpose), issued.expiresAt());
    }

    /** Whose code this is. Throws a 401 if it is not current. */
    public UUID owner(Attempt attempt, Purpose purpose) {
        return jdbc.sql("select player_id from one_use_code where hash in (?, ?) and purpose = ? and expires_at > ?")
                .params(hash(attempt.typed()), spentHash(attempt), purpose.name(), Timestamp.from(clock.instant()))
                .query(UUID.class)
                .optional()
                .orElseThrow(OneUseCodes::invalid);
    }

    /** Spends the code and locks its owner. Call it in the transaction of its effect, so that a failure spends none. */
    public UUID redeem(Attempt attempt, Purpose purpose) {
        UUID owner = players.lock(owner(attempt, purpose)).id();
        int spent = jdbc.sql("""
                        update one_use_code set hash = :spent, expires_at = least(expires_at, :lastRetry)
                        where hash in (:fresh, :spent)""")
                .param("fresh", hash(attempt.typed()))
                .param("spent", spentHash(attempt))
                .param("lastRetry", Timestamp.from(clock.instant().plus(RETRY_WINDOW)))
                .update();
        if (spent == 0) {
            throw invalid();
        }
        return owner;
    }

    public void cancel(UUID playerId, Purpose... purposes) {
        for (Purpose purpose : purposes) {
            jdbc.sql("delete from one_use_code where player_id = ? and purpose = ?")
                    .params(playerId, purpose.name())
                    .update();
        }
    }

    private Duration lifetime(Purpose purpose) {
        return switch (purpose) {
            case TRANSFER -> lifetimes.transfer();
            case VERIFY_EMAIL -> lifetimes.verifyEmail();
            case RESET_PASSWORD -> lifetimes.resetPassword();
        };
    }

    private String spell(Issued issued, Purpose purpose) {
        MessageDigest digest = Sha256.digest();
        digest.update(signer.keys("one-use codes").get(0));
        byte[] bytes = digest.digest(issued.seed().getBytes(UTF_8));
        var code = new StringBuilder();
        for (int i = 0; i < purpose.groups * GROUP_LENGTH; i++) {
            code.append(i > 0 && i % GROUP_LENGTH == 0 ? "-" : "");
            code.append(ALPHABET.charAt(Math.floorMod(bytes[i], ALPHABET.length())));
        }
        return code.toString();
    }

    private static String hash(String typed) {
        return Sha256.of(Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .replaceAll("[^0-9A-Z]", "")
                .replaceAll("[IL]", "1")
                .replace('O', '0'));
    }

    /** What a spent code is stored under: only the same call can give it again, and a call with no key cannot. */
    private static String spentHash(Attempt attempt) {
        String call = StringUtils.hasText(attempt.callKey()) ? attempt.callKey() : Secrets.next();
        return Sha256.of(hash(attempt.typed()) + call);
    }

    private static Problem invalid() {
        return Problem.unauthorized("invalid_code", "The code is mistyped, used, replaced or out of date.");
    }
}
