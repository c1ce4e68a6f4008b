package dev.meanwhile.internal.gateway.pages;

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

/** Makes a page of each static folder that has an {@code index.html}, and says what a browser may let it do. */
@Component
class Pages implements WebFilter {
    private static final String INDEX = "index.html";
    private static final Pattern FOLDER = Pattern.compile(".*/static(/(.+/)?)index\\.html");

    /** Sockets may go anywhere, because a room's ticket can name its own node. */
    private static final String EVERY_PAGE = "default-src 'self'; img-src 'self' data: blob:; "
            + "connect-src 'self' blob: ws: wss:; object-src 'none'; base-uri 'none'; form-action 'self'; ";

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
        response.getHeaders().set("Content-Security-Policy", policy(path));
        response.getHeaders().set("Referrer-Policy", "no-referrer");
        return chain.filter(
                folders.contains(path)
                        ? exchange.mutate()
                                .request(request -> request.path(path + INDEX))
                                .build()
                        : exchange);
    }

    private static String policy(String path) {
        if (path.startsWith("/account/")) {
            // Any game may embed it, and may hand it a panel that came in a release.
            return EVERY_PAGE + "script-src 'self' blob:";
        }
        if (path.startsWith("/openapi/")) {
            return EVERY_PAGE + "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
        }
        return EVERY_PAGE + "frame-ancestors 'none'";
    }
}
