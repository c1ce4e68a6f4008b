package dev.meanwhile.internal.platform.calls;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** What a service shows on {@code /internal} routes. */
@Component
public class ServiceTokens {

    private record Caller(String service) {}

    private static final String PURPOSE = "service";
    /** Long enough that replicas' clocks may differ. */
    private static final Duration LIFETIME = Duration.ofMinutes(10);

    private record Issued(String token, Instant at) {}

    private static final Duration REUSED_FOR = Duration.ofMinutes(1);

    private final Signer signer;
    private final Clock clock;
    private final Cache<String, Signer.Verified<Caller>> genuine =
            Caffeine.newBuilder().maximumSize(1000).build();
    private volatile Issued last = new Issued("", Instant.EPOCH);
    private final Caller self;

    ServiceTokens(Signer signer, Clock clock, Environment environment) {
        this.signer = signer;
        this.clock = clock;
        this.self = new Caller(environment.getRequiredProperty("spring.application.name"));
    }

    public String issue() {
        Instant now = clock.instant();
        Issued issued = last;
        if (Duration.between(issued.at(), now).abs().compareTo(REUSED_FOR) > 0) {
            issued = new Issued(signer.sign(PURPOSE, self, LIFETIME), now);
            last = issued;
        }
        return issued.token();
    }

    public void check(String token) {
        Signer.Verified<Caller> verified = genuine.get(token, ignored -> signer.verify(PURPOSE, token, Caller.class));
        if (verified == null || signer.hasExpired(verified)) {
            throw Problem.unauthorized("invalid_service_token", "This route is for services with the same secret.");
        }
    }
}
