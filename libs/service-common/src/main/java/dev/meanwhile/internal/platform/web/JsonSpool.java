package dev.meanwhile.internal.platform.web;

import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.spool.TempFile;
import dev.meanwhile.internal.platform.spool.TempSpace;
import dev.meanwhile.internal.platform.tokens.Session;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.Objects;
import org.springframework.stereotype.Component;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.context.request.ServletRequestAttributes;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Keeps players' large JSON on disk while it travels. Parsed as it arrives, or written as it is read, it would hold its
 * objects in memory for as long as a slow client likes.
 */
@Component
class JsonSpool extends OncePerRequestFilter {
    private static final int BODY_IN_MEMORY = 16 << 10;

    private final TempSpace space;

    JsonSpool(BodySettings settings) {
        long share = Math.max(
                settings.spoolPerCaller().toBytes(), settings.fileList().toBytes());
        space = new TempSpace(settings.spool().toBytes(), share, "too_many_transfers", "large JSON bodies");
    }

    /** The same bytes, once all of them have arrived. */
    InputStream receive(InputStream body, long declaredLength) throws IOException {
        if (declaredLength >= 0 && declaredLength <= BODY_IN_MEMORY) {
            return body;
        }
        var call = (ServletRequestAttributes) RequestContextHolder.currentRequestAttributes();
        if (isTrusted(call.getRequest())) {
            return body;
        }
        var head = new ByteArrayInputStream(body.readNBytes(BODY_IN_MEMORY));
        if (head.available() < BODY_IN_MEMORY) {
            return head;
        }
        TempFile rest = open(call.getRequest());
        call.registerDestructionCallback(getClass().getName(), rest::close, RequestAttributes.SCOPE_REQUEST);
        body.transferTo(rest);
        return new SequenceInputStream(head, rest.readFrom(0));
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        try (var spooled = new SpooledResponse(response, () -> open(request))) {
            chain.doFilter(request, spooled);
            spooled.sendRest();
        }
    }

    /** Only an operator or a service gets a large answer on these paths. */
    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return request.getRequestURI().startsWith("/admin/") || isTrusted(request);
    }

    /** Operators and services must not be refused because players have filled the spool. */
    private static boolean isTrusted(HttpServletRequest request) {
        return request.getAttribute(Operator.class.getName()) != null
                || request.getRequestURI().startsWith("/internal/");
    }

    private TempFile open(HttpServletRequest request) throws IOException {
        return space.open(
                request.getAttribute(Session.class.getName()) instanceof Session session
                        ? session.playerId()
                        : Objects.requireNonNullElse(request.getHeader("X-Forwarded-For"), request.getRemoteAddr()));
    }
}
