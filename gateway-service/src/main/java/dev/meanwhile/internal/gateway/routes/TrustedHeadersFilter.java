package dev.meanwhile.internal.gateway.routes;

import dev.meanwhile.internal.gateway.edge.RequestContext;
import dev.meanwhile.internal.platform.web.PublicOrigin;
import dev.meanwhile.internal.platform.web.RequestIds;
import io.netty.util.NetUtil;
import java.util.regex.Pattern;
import org.springframework.cloud.gateway.filter.headers.HttpHeadersFilter;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;

/** The headers that a service may believe. They are set last, so that a client can neither forge nor remove them. */
@Component
@Order(Ordered.LOWEST_PRECEDENCE)
class TrustedHeadersFilter implements HttpHeadersFilter {
    /** The gateway has met an {@code Expect} itself, and upgrades nothing but its sockets. */
    private static final Pattern DROPPED = Pattern.compile(
            "forwarded|x-forwarded-.*|x-real-ip|x-meanwhile-.*|expect|upgrade", Pattern.CASE_INSENSITIVE);

    @Override
    public HttpHeaders filter(HttpHeaders given, ServerWebExchange exchange) {
        var headers = new HttpHeaders();
        given.forEach((name, values) -> {
            if (!DROPPED.matcher(name).matches()) {
                headers.addAll(name, values);
            }
        });
        RequestContext context = RequestContext.of(exchange);
        headers.set(RequestIds.HEADER, context.requestId());
        headers.set(PublicOrigin.HEADER, context.origin());
        headers.set("X-Forwarded-For", NetUtil.toAddressString(context.address()));
        return headers;
    }
}
