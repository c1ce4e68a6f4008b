package dev.meanwhile.internal.platform.calls;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.time.Duration;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** What a service shows on {@code /internal} routes. */
@Component
public class ServiceTokens {

    private record Caller(String service) {}

    private static final String PURPOSE = "service";
    /** Long enough that replicas' clocks may differ. */
    private static final Duration LIFETIME = Duration.ofMinutes(10);

    private final Signer signer;
    private final Caller self;

    ServiceTokens(Signer signer, Environment environment) {
        this.signer = signer;
        this.self = new Caller(environment.getRequiredProperty("spring.application.name"));
    }

    public String issue() {
        return signer.sign(PURPOSE, self, LIFETIME);
    }

    public void check(String token) {
        if (signer.valid(PURPOSE, token, Caller.class) == null) {
            throw Problem.unauthorized("invalid_service_token", "This route is for services with the same secret.");
        }
    }
}
