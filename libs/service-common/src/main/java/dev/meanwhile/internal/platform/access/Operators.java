package dev.meanwhile.internal.platform.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.service.annotation.PostExchange;

/** Recognises the admin key, and asks account-service about every other operator's credential. */
@Component
public class Operators {

    /** Starts every API key and sign-in token that account-service gives an operator. */
    public static final String CREDENTIAL_PREFIX = "mwo_";

    public record Identify(String credential) {}

    interface OperatorClient {
        /** Throws a 401 for a credential that is not current. */
        @PostExchange("/internal/operators/identify")
        Operator identify(@RequestBody Identify request);
    }

    public static final Operator ADMIN_KEY = new Operator("admin-key", Role.ADMIN);

    private final AdminKeySettings adminKey;
    private final OperatorClient accounts;
    private final Cache<String, Operator> recent;

    Operators(AdminKeySettings adminKey, ServiceClients serviceClients, Clock clock) {
        this.adminKey = adminKey;
        this.accounts = serviceClients.client(Service.ACCOUNT, OperatorClient.class);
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
        return recent.get(credential, ignored -> accounts.identify(new Identify(credential)));
    }

    public static Problem unknown() {
        return Problem.unauthorized("invalid_token", "That is not a current API key or operator's token.");
    }
}
