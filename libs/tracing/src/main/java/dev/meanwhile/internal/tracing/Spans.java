package dev.meanwhile.internal.tracing;

import dev.meanwhile.internal.platform.web.RequestIds;
import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.util.HashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One span for each call that is served. It names the route and never the URL, which may hold a ticket or a name. */
final class Spans {

    private static final W3CTraceContextPropagator W3C = W3CTraceContextPropagator.getInstance();

    private static final TextMapGetter<String> PARENT_ONLY = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String header) {
            return List.of(RequestIds.TRACE_PARENT);
        }

        @Override
        public @Nullable String get(@Nullable String header, String name) {
            return name.equals(RequestIds.TRACE_PARENT) ? header : null;
        }
    };

    private final Tracer tracer;

    Spans(OpenTelemetry telemetry) {
        tracer = telemetry.getTracer("dev.meanwhile");
    }

    /** With no parent, it begins a trace. */
    Span begin(String method, @Nullable String parentHeader) {
        return tracer.spanBuilder(method)
                .setParent(W3C.extract(Context.root(), parentHeader, PARENT_ONLY))
                .setSpanKind(SpanKind.SERVER)
                .setAttribute("http.request.method", method)
                .startSpan();
    }

    /** What makes this span the parent of those in the next service. */
    static String header(Span span) {
        var headers = new HashMap<String, String>();
        W3C.inject(Context.root().with(span), headers, (ignored, name, value) -> headers.put(name, value));
        return headers.getOrDefault(RequestIds.TRACE_PARENT, "");
    }

    static void end(Span span, int status, @Nullable String requestId) {
        span.setAttribute("http.response.status_code", status)
                .setAttribute("meanwhile.request_id", String.valueOf(requestId))
                .setStatus(status >= 500 ? StatusCode.ERROR : StatusCode.UNSET)
                .end();
    }
}
