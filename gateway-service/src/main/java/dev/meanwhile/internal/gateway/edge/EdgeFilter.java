package dev.meanwhile.internal.gateway.edge;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.PathContainer;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.reactive.CorsUtils;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** The first thing that any request meets. */
@Component
class EdgeFilter implements WebFilter {
    private static final List<String> METHODS = List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS");
    private static final Duration PREFLIGHT_LIFETIME = Duration.ofHours(2);

    /** A decoded segment that a server behind the gateway could read as a way out of its route, or not read at all. */
    private static final Pattern AMBIGUOUS = Pattern.compile("^\\.{0,2}$|[/\\\\\\x00\\x{FFFD}]");

    private static final List<String> CODING_HEADERS =
            List.of(HttpHeaders.CONTENT_ENCODING, HttpHeaders.TRANSFER_ENCODING);
    private static final Pattern PLAIN = Pattern.compile("(?:identity|chunked|[ \\t,])*+", Pattern.CASE_INSENSITIVE);

    private final ClientAddresses addresses;
    private final RateLimits rateLimits;
    private final List<String> allowedOrigins;

    EdgeFilter(ClientAddresses addresses, RateLimits rateLimits, GatewaySettings settings) {
        this.addresses = addresses;
        this.rateLimits = rateLimits;
        this.allowedOrigins = settings.allowedOrigins().stream()
                .map(origin -> origin.toLowerCase(Locale.ROOT).replaceAll("/$", ""))
                .toList();
    }

    @Override
    public Mono<Void> filter(ServerWebExchange asSent, WebFilterChain chain) {
        ServerHttpRequest request = asSent.getRequest();
        ServerHttpResponse response = asSent.getResponse();
        String id = RequestIds.accept(request.getHeaders().getFirst(RequestIds.HEADER));
        response.getHeaders().set(RequestIds.HEADER, id);
        response.beforeCommit(() -> Mono.fromRunnable(() -> {
            response.getHeaders().set(RequestIds.HEADER, id);
            response.getHeaders().set("X-Content-Type-Options", "nosniff");
            allowOrigin(request, response.getHeaders());
        }));
        if (CorsUtils.isPreFlightRequest(request)) {
            return answerPreflight(request, response);
        }
        checkMethod(request.getMethod());
        checkPath(request.getPath());
        checkCoding(request.getHeaders());
        ServerWebExchange exchange = MethodOverride.apply(asSent);
        var context = new RequestContext(id, addresses.client(request), addresses.origin(request));
        context.attachTo(exchange);
        rateLimits.admit(exchange, context.address());
        return chain.filter(exchange);
    }

    private void allowOrigin(ServerHttpRequest request, HttpHeaders answer) {
        String origin = request.getHeaders().getOrigin();
        if (allowedOrigins.contains("*")) {
            answer.setAccessControlAllowOrigin("*");
        } else {
            answer.add(HttpHeaders.VARY, HttpHeaders.ORIGIN);
            answer.setAccessControlAllowOrigin(origin != null && allowedOrigins.contains(origin) ? origin : null);
        }
        answer.set(HttpHeaders.ACCESS_CONTROL_EXPOSE_HEADERS, "*");
    }

    private static Mono<Void> answerPreflight(ServerHttpRequest request, ServerHttpResponse response) {
        HttpHeaders answer = response.getHeaders();
        answer.set(HttpHeaders.ACCESS_CONTROL_ALLOW_METHODS, String.join(", ", METHODS));
        answer.setAccessControlAllowHeaders(request.getHeaders().getAccessControlRequestHeaders());
        answer.setAccessControlMaxAge(PREFLIGHT_LIFETIME);
        response.setStatusCode(HttpStatus.NO_CONTENT);
        return response.setComplete();
    }

    private static void checkMethod(HttpMethod method) {
        if (!METHODS.contains(method.name())) {
            throw new Problem(405, "method_not_allowed", "No route takes this method.");
        }
    }

    /** No service unpacks a body, so a save would be stored packed and come back as other bytes than the game wrote. */
    private static void checkCoding(HttpHeaders headers) {
        if (headers.getContentLength() <= 0 && !headers.containsHeader(HttpHeaders.TRANSFER_ENCODING)) {
            return;
        }
        for (String header : CODING_HEADERS) {
            for (String codings : headers.getOrEmpty(header)) {
                if (!PLAIN.matcher(codings).matches()) {
                    throw new Problem(
                            415,
                            "unsupported_encoding",
                            "Send the body as it is, with no compression in " + header + ".");
                }
            }
        }
    }

    private static void checkPath(PathContainer path) {
        for (PathContainer.Element element : path.elements()) {
            if (element instanceof PathContainer.PathSegment segment
                    && (AMBIGUOUS.matcher(segment.valueToMatch()).find()
                            || segment.value().contains(";"))) {
                throw Problem.malformed(
                        "invalid_path",
                        "A part of a path must be UTF-8, and cannot be . or .. or hold a slash, a NUL or a bare ;");
            }
        }
    }
}
