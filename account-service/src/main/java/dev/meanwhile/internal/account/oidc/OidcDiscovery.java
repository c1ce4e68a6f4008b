package dev.meanwhile.internal.account.oidc;

import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.source.JWKSetCacheRefreshEvaluator;
import com.nimbusds.jose.jwk.source.JWKSetSource;
import com.nimbusds.jose.jwk.source.JWKSetUnavailableException;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jose.util.JSONObjectUtils;
import dev.meanwhile.internal.platform.problems.Problem;
import java.io.IOException;
import java.net.URI;
import java.text.ParseException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fetches an issuer's public keys from where its discovery document says they are. Nimbus calls it one at a time. */
final class OidcDiscovery implements JWKSetSource<SecurityContext> {
    private static final Logger log = LoggerFactory.getLogger(OidcDiscovery.class);
    private static final Duration FRESH_FOR = Duration.ofHours(1);

    /** Anyone can send a token with an unknown key. Nimbus's own rate limit would let two fetches through, not one. */
    private static final Duration BETWEEN_FETCHES = Duration.ofSeconds(30);

    private static final int TIMEOUT_MILLIS = 3000;
    private static final int MAX_BYTES = 256 * 1024;

    private final DefaultResourceRetriever http =
            new DefaultResourceRetriever(TIMEOUT_MILLIS, TIMEOUT_MILLIS, MAX_BYTES);
    private final String issuer;
    private final Clock clock;
    private volatile long nextFetch;
    private volatile boolean reachable;

    private OidcDiscovery(String issuer, Clock clock) {
        this.issuer = issuer;
        this.clock = clock;
    }

    /** Cached. While the issuer is down the last keys fetched still serve, and any other is a 503. */
    static JWKSource<SecurityContext> keysOf(String issuer, Clock clock) {
        var discovery = new OidcDiscovery(issuer, clock);
        JWKSource<SecurityContext> cached = JWKSourceBuilder.create(discovery)
                .cache(FRESH_FOR.toMillis(), JWKSourceBuilder.DEFAULT_CACHE_REFRESH_TIMEOUT)
                .refreshAheadCache(false)
                .rateLimited(false)
                .outageTolerantForever()
                .build();
        return (selector, context) -> {
            try {
                List<JWK> keys = cached.get(selector, context);
                if (!keys.isEmpty() || discovery.reachable) {
                    return keys;
                }
            } catch (KeySourceException e) {
                if (discovery.reachable) {
                    return List.of();
                }
            }
            throw Problem.unavailable("issuer_unavailable", "The keys of " + issuer + " cannot be fetched. Try again.")
                    .retryAfter(BETWEEN_FETCHES);
        };
    }

    @Override
    public JWKSet getJWKSet(JWKSetCacheRefreshEvaluator evaluator, long systemTime, @Nullable SecurityContext context)
            throws KeySourceException {
        if (clock.millis() < nextFetch) {
            throw new RateLimitReachedException();
        }
        nextFetch = clock.millis() + BETWEEN_FETCHES.toMillis();
        try {
            String document = read(issuer.replaceAll("/$", "") + "/.well-known/openid-configuration");
            String keysUrl = JSONObjectUtils.getString(JSONObjectUtils.parse(document), "jwks_uri");
            JWKSet keys = JWKSet.parse(read(String.valueOf(keysUrl)));
            reachable = true;
            return keys;
        } catch (IOException | ParseException | IllegalArgumentException e) {
            log.warn("Cannot fetch the keys of {}: {}", issuer, e.toString());
            reachable = false;
            throw new JWKSetUnavailableException(issuer, e);
        }
    }

    @Override
    public void close() {}

    private String read(String url) throws IOException {
        return http.retrieveResource(URI.create(url).toURL()).getContent();
    }
}
