package dev.meanwhile.internal.gateway.edge;

import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URI;
import java.net.URISyntaxException;
import org.springframework.boot.reactor.netty.NettyRouteProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerRoutes;
import tools.jackson.databind.json.JsonMapper;

/** A URL that cannot be parsed never reaches Spring's filters, and would get a 400 with no reason. */
@Component
class MalformedUrlHandler implements NettyRouteProvider {
    @Override
    public HttpServerRoutes apply(HttpServerRoutes routes) {
        Problem problem = Problem.malformed(
                "malformed_request", "The URL holds a character that must be escaped, or a % without two hex digits.");
        return routes.route(
                MalformedUrlHandler::isUnreadable,
                (request, response) -> response.status(problem.status())
                        .header(HttpHeaders.CONTENT_TYPE, Problem.MEDIA_TYPE)
                        .sendByteArray(Mono.just(JsonMapper.shared().writeValueAsBytes(problem.body()))));
    }

    private static boolean isUnreadable(HttpServerRequest request) {
        try {
            new URI(request.uri());
            return false;
        } catch (URISyntaxException e) {
            return true;
        }
    }
}
