package dev.meanwhile.internal.platform.tokens;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The tokens that players call with. Any service checks them alone. */
@Component
public class AccessTokens {

    public static final Duration LIFETIME = Duration.ofHours(1);

    private static final String PURPOSE = "access";
    private static final int REMEMBERED = 20_000;

    private final Signer signer;
    private final Cache<String, Signer.Verified<Session>> genuine =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();

    public AccessTokens(Signer signer) {
        this.signer = signer;
    }

    public String issue(Session session) {
        return signer.sign(PURPOSE, session, LIFETIME);
    }

    /** Throws a 401 for a token that is forged or has expired. */
    public Session check(String token) {
        Signer.Verified<Session> verified = verify(token);
        if (verified == null) {
            throw Problem.unauthorized("invalid_token", "The access token is not one that this platform issued.");
        }
        if (signer.hasExpired(verified)) {
            throw Problem.unauthorized("token_expired", "The access token has expired. Refresh it.");
        }
        return verified.claims();
    }

    /** Whose token this is, even if it has expired; null if it is nobody's. */
    public @Nullable UUID owner(String token) {
        Signer.Verified<Session> verified = verify(token);
        return verified == null ? null : verified.claims().playerId();
    }

    /** The credential in an {@code Authorization} header, if there is one. */
    public static @Nullable String bearer(@Nullable String header) {
        String scheme = "Bearer ";
        return header != null && header.regionMatches(true, 0, scheme, 0, scheme.length())
                ? header.substring(scheme.length()).strip()
                : null;
    }

    private Signer.@Nullable Verified<Session> verify(String token) {
        return genuine.get(token, ignored -> signer.verify(PURPOSE, token, Session.class));
    }
}
