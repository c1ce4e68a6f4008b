package dev.meanwhile.internal.gateway.edge;

import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.Locale;
import org.springframework.http.HttpMethod;
import org.springframework.web.server.ServerWebExchange;

/** Lets a client that lacks a method, as some lack PATCH, send a POST that names it. */
final class MethodOverride {
    private static final String HEADER = "X-HTTP-Method-Override";

    /** Not HEAD, whose answer announces a body that the sender of a POST would wait for. */
    private static final List<String> METHODS = List.of("GET", "POST", "PUT", "PATCH", "DELETE");

    private MethodOverride() {}

    /** The request as if it had been sent with the method that it names. */
    static ServerWebExchange apply(ServerWebExchange exchange) {
        List<String> given = exchange.getRequest().getHeaders().get(HEADER);
        if (given == null || !HttpMethod.POST.equals(exchange.getRequest().getMethod())) {
            return exchange;
        }
        List<String> named = given.stream()
                .map(name -> name.strip().toUpperCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
        if (named.isEmpty()) {
            return exchange;
        }
        if (named.size() > 1 || !METHODS.contains(named.get(0))) {
            throw Problem.malformed(
                    "invalid_method_override", HEADER + " must name one of " + String.join(", ", METHODS) + ".");
        }
        return exchange.mutate()
                .request(request ->
                        request.method(HttpMethod.valueOf(named.get(0))).headers(headers -> headers.remove(HEADER)))
                .build();
    }
}
