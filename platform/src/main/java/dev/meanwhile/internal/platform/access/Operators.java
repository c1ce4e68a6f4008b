package dev.meanwhile.internal.platform.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.Neighbours;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;

/** Recognises the admin key, and asks account-service about every other operator's credential. */
@Component
public class Operators {

    /** Starts every API key and sign-in token that account-service gives an operator. */
    public static final String CREDENTIAL_PREFIX = "mwo_";

    /** The body of {@code POST /internal/operators/identify}, which answers with an {@link Operator} or a 401. */
    public record Identify(String credential) {}

    public static final Operator ADMIN_KEY = new Operator("admin-key", Role.ADMIN);

    private final AdminKeySettings adminKey;
    private final Neighbours neighbours;
    private final Cache<String, Operator> recent;

    Operators(AdminKeySettings adminKey, Neighbours neighbours, Clock clock) {
        this.adminKey = adminKey;
        this.neighbours = neighbours;
        this.recent = Caffeine.newBuilder()
                .maximumSize(1000)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .expireAfterWrite(Duration.ofSeconds(2))
                .build();
    }

    Operator identify(String credential) {
        if (adminKey.matches(credential)) {
            return ADMIN_KEY;
        }
        if (!credential.startsWith(CREDENTIAL_PREFIX)) {
            throw unknown();
        }
        return recent.get(
                credential,
                ignored -> neighbours.post(
                        Service.ACCOUNT, "/internal/operators/identify", new Identify(credential), Operator.class));
    }

    public static Problem unknown() {
        return Problem.unauthorized("invalid_token", "That is not a current API key or operator's token.");
    }
}
