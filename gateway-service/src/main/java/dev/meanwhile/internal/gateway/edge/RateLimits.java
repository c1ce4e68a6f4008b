package dev.meanwhile.internal.gateway.edge;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Signer;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.PathContainer;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** A minute's worth of calls may come at once; after that they are admitted at the steady rate. */
@Component
class RateLimits {
    private record Limit(String what, int perMinute, Counter refusals) {}

    private record Key(Limit limit, Object caller) {}

    private static final Duration PERIOD = Duration.ofMinutes(1);
    private static final int CALLERS_REMEMBERED = 200_000;
    private static final int IPV6_NETWORK_BYTES = 8;

    private static final List<PathPattern> API = patterns("/v1/**", "/admin/**");
    private static final List<PathPattern> SIGN_IN = patterns("/v1/auth/**", "/admin/v1/auth/**");
    private static final List<PathPattern> BULK = patterns("/v1/blobs/**", "/admin/**");

    private final Cache<Key, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(CALLERS_REMEMBERED)
            .expireAfterAccess(PERIOD)
            .build();
    private final RateLimitSettings settings;
    private final AccessTokens tokens;
    private final Signer signer;
    private final Limit player;
    private final Limit address;
    private final Limit signIn;
    private final Limit bulk;

    RateLimits(RateLimitSettings settings, AccessTokens tokens, Signer signer, MeterRegistry metrics) {
        this.settings = settings;
        this.tokens = tokens;
        this.signer = signer;
        Function<String, Counter> refusals = name -> metrics.counter("meanwhile.gateway.rate.limited", "limit", name);
        player = new Limit("calls from one player", settings.callsPerPlayer(), refusals.apply("player"));
        address = new Limit("calls from one address", settings.callsPerAddress(), refusals.apply("address"));
        signIn = new Limit("sign-ins from one address", settings.signInsPerAddress(), refusals.apply("sign-in"));
        bulk = new Limit("downloads or operators' calls", settings.bulkCalls(), refusals.apply("bulk"));
    }

    /** Gives the call its {@link CallerQuota}, and throws a 429 that names the limit if it is over one. */
    void admit(ServerWebExchange exchange, InetAddress from) {
        ServerHttpRequest request = exchange.getRequest();
        if (!settings.rateLimits()) {
            CallerQuota.unlimited(from).attachTo(exchange);
            return;
        }
        if (!matches(API, request.getPath())) {
            quotaOf(network(from)).attachTo(exchange);
            return;
        }
        Key key = keyOf(request, from);
        quotaOf(key.caller()).attachTo(exchange);
        ConsumptionProbe probe = buckets.get(key, RateLimits::newBucket).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            Limit limit = key.limit();
            limit.refusals().increment();
            throw Problem.rateLimited(
                    "The limit on " + limit.what() + " is " + limit.perMinute() + " a minute.",
                    Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }

    private CallerQuota quotaOf(Object caller) {
        return caller instanceof UUID
                ? new CallerQuota(caller, "player", settings.openCallsPerPlayer())
                : new CallerQuota(caller, "address", settings.openCallsPerAddress());
    }

    private Key keyOf(ServerHttpRequest request, InetAddress from) {
        // By address even with a token, or each new guest would buy the next.
        if (matches(SIGN_IN, request.getPath())) {
            return new Key(signIn, network(from));
        }
        UUID playerId = playerOf(request);
        Object caller = playerId == null ? network(from) : playerId;
        if (matches(BULK, request.getPath())) {
            return new Key(bulk, caller);
        }
        return new Key(playerId == null ? address : player, caller);
    }

    private @Nullable UUID playerOf(ServerHttpRequest request) {
        if (request.getPath().value().equals(Ticket.PATH)) {
            String text = request.getQueryParams().getFirst(Ticket.PARAMETER);
            try {
                return Ticket.check(signer, text).playerId();
            } catch (Problem invalid) {
                return null;
            }
        }
        String token = AccessTokens.bearer(request.getHeaders().getFirst(HttpHeaders.AUTHORIZATION));
        return token == null ? null : tokens.owner(token);
    }

    /** One IPv6 subscriber has a whole /64 to choose from. */
    private static String network(InetAddress from) {
        byte[] bytes = from.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }

    private static Bucket newBucket(Key key) {
        int perMinute = key.limit().perMinute();
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, PERIOD))
                .withNanosecondPrecision()
                .build();
    }

    private static boolean matches(List<PathPattern> patterns, PathContainer path) {
        return patterns.stream().anyMatch(pattern -> pattern.matches(path));
    }

    private static List<PathPattern> patterns(String... texts) {
        return Stream.of(texts).map(PathPatternParser.defaultInstance::parse).toList();
    }
}
