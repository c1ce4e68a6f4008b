package dev.meanwhile.internal.gateway.pages;

import dev.meanwhile.internal.gateway.edge.RequestContext;
import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.ResourcePatternResolver;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import org.springframework.web.server.WebFilter;
import org.springframework.web.server.WebFilterChain;
import reactor.core.publisher.Mono;

/** Makes a page of each static folder that has an {@code index.html}, and gives it its {@link PagePolicy}. */
@Component
class Pages implements WebFilter {
    private static final String INDEX = "index.html";
    private static final Pattern FOLDER = Pattern.compile(".*/static(/(.+/)?)index\\.html");

    private final Set<String> folders = new HashSet<>();

    Pages(ResourcePatternResolver resources, PageFolders pageFolders) throws IOException {
        for (String pattern : pageFolders.find(INDEX)) {
            for (Resource index : resources.getResources(pattern)) {
                Matcher path = FOLDER.matcher(index.getURL().toString());
                if (path.matches()) {
                    folders.add(path.group(1));
                }
            }
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, WebFilterChain chain) {
        String path = exchange.getRequest().getPath().value();
        if (path.startsWith("/v1/") || path.startsWith("/admin/")) {
            return chain.filter(exchange);
        }
        ServerHttpResponse response = exchange.getResponse();
        if (folders.contains(path + "/")) {
            String query = exchange.getRequest().getURI().getRawQuery();
            response.setStatusCode(HttpStatus.FOUND);
            response.getHeaders().set(HttpHeaders.LOCATION, path + "/" + (query == null ? "" : "?" + query));
            return response.setComplete();
        }
        PagePolicy policy = PagePolicy.of(exchange.getRequest().getPath());
        String origin = RequestContext.of(exchange).origin();
        // At the last moment, so that it comes after the CORS headers that every answer gets.
        response.beforeCommit(() -> Mono.fromRunnable(() -> policy.addTo(response.getHeaders(), origin)));
        return chain.filter(
                folders.contains(path)
                        ? exchange.mutate()
                                .request(request -> request.path(path + INDEX))
                                .build()
                        : exchange);
    }
}
