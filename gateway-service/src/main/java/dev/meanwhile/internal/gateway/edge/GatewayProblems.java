package dev.meanwhile.internal.gateway.edge;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponse;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebExceptionHandler;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** Answers the gateway's own failures as the services answer theirs. */
@Component
@Order(Ordered.HIGHEST_PRECEDENCE)
class GatewayProblems implements WebExceptionHandler {
    private static final Logger log = LoggerFactory.getLogger(GatewayProblems.class);

    @Override
    public Mono<Void> handle(ServerWebExchange exchange, Throwable failure) {
        ServerHttpResponse response = exchange.getResponse();
        if (response.isCommitted()) {
            // Breaking the connection is the only way left to say that the body is not whole.
            return Mono.error(failure);
        }
        Problem problem = explain(failure, response.getHeaders().getFirst(RequestIds.HEADER));
        byte[] body = JsonMapper.shared().writeValueAsBytes(problem.body());
        response.setRawStatusCode(problem.status());
        response.getHeaders().clear();
        response.getHeaders().addAll(problem.headers());
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }

    private static Problem explain(Throwable failure, @Nullable String requestId) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof ErrorResponse refusal && refusal.getStatusCode().is4xxClientError()) {
            HttpStatus status = HttpStatus.valueOf(refusal.getStatusCode().value());
            String detail = status == HttpStatus.NOT_FOUND ? "There is no such route." : status.getReasonPhrase() + ".";
            return new Problem(status.value(), status.name().toLowerCase(Locale.ROOT), detail);
        }
        try (var ignored = RequestIds.enter(RequestIds.accept(requestId))) {
            log.error("Unexpected failure", failure);
        }
        return new Problem(500, "internal_error", "The gateway failed. Its log has the cause, under the request id.");
    }
}
