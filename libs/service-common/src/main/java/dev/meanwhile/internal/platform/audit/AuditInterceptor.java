package dev.meanwhile.internal.platform.audit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.access.AuthInterceptor;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Type;
import java.time.Clock;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.core.MethodParameter;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.transaction.TransactionExecution;
import org.springframework.transaction.TransactionExecutionListener;
import org.springframework.util.StringUtils;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/**
 * Audits every admin write, with no help from its controller. The entry joins the first transaction that the request
 * commits on its own thread; a request that succeeds without one is recorded as it ends.
 */
@ControllerAdvice
public class AuditInterceptor extends RequestBodyAdviceAdapter
        implements HandlerInterceptor, TransactionExecutionListener {

    private static final class Write {
        private final Operator operator;
        private final HttpServletRequest request;
        private @Nullable String reason;
        private @Nullable Object details;

        Write(Operator operator, HttpServletRequest request) {
            this.operator = operator;
            this.request = request;
            // Not getParameter, which would swallow an upload that calls itself a form.
            String given = UriComponentsBuilder.newInstance()
                    .query(request.getQueryString())
                    .build()
                    .getQueryParams()
                    .getFirst("reason");
            try {
                reason = given == null ? null : UriUtils.decode(given.replace('+', ' '), UTF_8);
            } catch (IllegalArgumentException e) {
                throw Problem.malformed("invalid_parameter", "The reason is not valid percent-encoded UTF-8.");
            }
        }
    }

    /** An entry that account-service refused as too large would never reach the log. */
    private static final int MAX_CHARACTERS = 64 * 1024;

    private static final ThreadLocal<Write> unrecorded = new ThreadLocal<>();

    // The transaction manager is built with its listeners, before the database that the outbox needs is migrated.
    private final ObjectProvider<Outbox> outbox;
    private final Clock clock;
    private final String service;

    AuditInterceptor(ObjectProvider<Outbox> outbox, Clock clock, Environment environment) {
        this.outbox = outbox;
        this.clock = clock;
        this.service = environment.getRequiredProperty("spring.application.name");
    }

    /** Keeps the current request out of the log although it commits or succeeds: it is a refusal or a repeat. */
    public static void nothingChanged() {
        unrecorded.remove();
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (!AuthInterceptor.reads(request)
                && request.getAttribute(Operator.class.getName()) instanceof Operator operator) {
            unrecorded.set(new Write(operator, request));
        }
        return true;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return Audited.class.isAssignableFrom(parameter.getParameterType());
    }

    @Override
    public Object afterBodyRead(
            Object body,
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter) {
        Write write = unrecorded.get();
        if (write != null && body instanceof Audited audited) {
            write.reason = StringUtils.hasText(audited.reason()) ? audited.reason() : write.reason;
            write.details = audited.details();
        }
        return body;
    }

    @Override
    public void beforeCommit(TransactionExecution transaction) {
        if (transaction.isNewTransaction() && !transaction.isReadOnly()) {
            record();
        }
    }

    @Override
    public void afterCompletion(
            HttpServletRequest request, HttpServletResponse response, Object handler, @Nullable Exception failure) {
        if (failure == null && response.getStatus() < 400) {
            record();
        }
        unrecorded.remove();
    }

    private static @Nullable Object fitted(@Nullable Object details) {
        String json = Json.STRICT.writeValueAsString(details);
        return json.length() > MAX_CHARACTERS ? Map.of("truncated", json.substring(0, MAX_CHARACTERS)) : details;
    }

    private void record() {
        Write write = unrecorded.get();
        if (write == null) {
            return;
        }
        unrecorded.remove();
        outbox.getObject()
                .send(new AuditEntry(
                        UUID.randomUUID(),
                        clock.instant(),
                        write.operator.name(),
                        service,
                        write.request.getMethod(),
                        write.request.getRequestURI(),
                        write.reason == null || write.reason.isBlank()
                                ? null
                                : StringUtils.truncate(write.reason, MAX_CHARACTERS),
                        fitted(write.details),
                        RequestIds.current()));
    }
}
