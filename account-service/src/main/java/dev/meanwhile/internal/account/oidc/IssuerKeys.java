package dev.meanwhile.internal.account.oidc;

import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import dev.meanwhile.internal.platform.problems.Problem;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One issuer's public keys, found by discovery. While the issuer is down, the last ones fetched still serve. */
final class IssuerKeys implements JWKSource<SecurityContext> {
    private record Fetched(JWKSet keys, Instant at) {}

    private static final Logger log = LoggerFactory.getLogger(IssuerKeys.class);
    private static final Duration FRESH_FOR = Duration.ofHours(1);

    /** Anyone can send a token with an unknown key, and each must not cost the issuer a request. */
    private static final Duration BETWEEN_FETCHES = Duration.ofSeconds(30);

    private static final int TIMEOUT_MILLIS = 3000;
    private static final int MAX_BYTES = 256 * 1024;

    private final DefaultResourceRetriever http =
            new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MAX_BYTES);
    private final Lock fetching = new ReentrantLock();
    private final String issuer;
    private final Clock clock;
    private volatile Fetched fetched = new Fetched(new JWKSet(), Instant.EPOCH);
    private Instant nextFetch = Instant.EPOCH;
    private boolean reachable;

    IssuerKeys(String issuer, Clock clock) {
        this.issuer = issuer;
        this.clock = clock;
    }

    @Override
    public List<JWK> get(JWKSelector selector, @Nullable SecurityContext context) {
        Fetched known = fetched;
        List<JWK> keys = selector.select(known.keys());
        if (!keys.isEmpty() && known.at().plus(FRESH_FOR).isAfter(clock.instant())) {
            return keys;
        }
        boolean current = refresh();
        keys = selector.select(fetched.keys());
        if (keys.isEmpty() && !current) {
            throw Problem.unavailable("issuer_unavailable", "The keys of " + issuer + " cannot be fetched. Try again.")
                    .retryAfter(BETWEEN_FETCHES);
        }
        return keys;
    }

    private boolean refresh() {
        fetching.lock();
        try {
            if (!clock.instant().isBefore(nextFetch)) {
                nextFetch = clock.instant().plus(BETWEEN_FETCHES);
                reachable = fetch();
            }
            return reachable;
        } finally {
            fetching.unlock();
        }
    }

    private boolean fetch() {
        try {
            String discovery = read(issuer.replaceAll("/$", "") + "/.well-known/openid-configuration");
            String keysUrl = JSONObjectUtils.getString(JSONObjectUtils.parse(discovery), "jwks_uri");
            fetched = new Fetched(JWKSet.parse(read(String.valueOf(keysUrl))), clock.instant());
            return true;
        } catch (IOException | ParseException | IllegalArgumentException e) {
            log.warn("Cannot fetch the keys of {}: {}", issuer, e.toString());
            return false;
        }
    }

    private String read(String url) throws IOException {
        return http.retrieveResource(URI.create(url).toURL()).getContent();
    }
}
