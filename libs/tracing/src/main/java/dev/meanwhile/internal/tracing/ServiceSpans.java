package dev.meanwhile.internal.tracing;

import dev.meanwhile.internal.platform.web.RequestIds;
import io.opentelemetry.api.trace.Span;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.slf4j.MDC;
import org.springframework.web.filter.OncePerRequestFilter;
import org.springframework.web.servlet.HandlerMapping;

/** Goes on with the caller's trace. A service begins none, so polls, probes and scrapes make no spans. */
final class ServiceSpans extends OncePerRequestFilter {

    private final Spans spans;

    ServiceSpans(Spans spans) {
        this.spans = spans;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getHeader(RequestIds.TRACE_PARENT) == null;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Span span = spans.begin(request.getMethod(), request.getHeader(RequestIds.TRACE_PARENT));
        int status = 500;
        try (var ignored = MDC.putCloseable(RequestIds.TRACE_PARENT, Spans.header(span))) {
            chain.doFilter(request, response);
            status = response.getStatus();
        } finally {
            if (request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String route) {
                span.updateName(request.getMethod() + " " + route).setAttribute("http.route", route);
            }
            Spans.end(span, status, request.getHeader(RequestIds.HEADER));
        }
    }
}
