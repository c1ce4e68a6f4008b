package dev.meanwhile.internal.platform.access;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.calls.ServiceTokens;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;

/** Checks every call by the route that matched it, so no spelling of a URL gets around the check. */
@Component
public class AuthInterceptor implements HandlerInterceptor, HandlerMethodArgumentResolver {

    private final AccessTokens accessTokens;
    private final Revocations revocations;
    private final Operators operators;
    private final ServiceTokens serviceTokens;

    AuthInterceptor(
            AccessTokens accessTokens, Revocations revocations, Operators operators, ServiceTokens serviceTokens) {
        this.accessTokens = accessTokens;
        this.revocations = revocations;
        this.operators = operators;
        this.serviceTokens = serviceTokens;
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (!(handler instanceof HandlerMethod method) || method.hasMethodAnnotation(Anonymous.class)) {
            return true;
        }
        String route = String.valueOf(request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE));
        if (route.startsWith("/v1/")) {
            Session session = accessTokens.check(credential(request));
            revocations.loadIfMissing();
            revocations.check(session.playerId(), session.deviceId());
            request.setAttribute(Session.class.getName(), session);
        } else if (route.startsWith("/admin/")) {
            request.setAttribute(Operator.class.getName(), operator(request, method));
        } else if (route.startsWith("/internal/")) {
            serviceTokens.check(credential(request));
        } else if (!isAnsweredBySpring(request)) {
            throw Problem.forbidden("forbidden", "Nobody may call a route outside /v1, /admin and /internal.");
        }
        return true;
    }

    /** The error page of a call that failed in a filter, or the methods that a path takes. */
    private static boolean isAnsweredBySpring(HttpServletRequest request) {
        return request.getDispatcherType() == DispatcherType.ERROR
                || (request.getMethod().equals("OPTIONS")
                        && request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) == null);
    }

    public static boolean reads(HttpServletRequest request) {
        return request.getMethod().equals("GET") || request.getMethod().equals("HEAD");
    }

    private Operator operator(HttpServletRequest request, HandlerMethod method) {
        String credential = credential(request);
        if (accessTokens.owner(credential) != null) {
            throw Problem.forbidden("operators_only", "This route is for operators, and the token is a player's.");
        }
        Operator operator = operators.identify(credential);
        Requires requires = method.getMethodAnnotation(Requires.class);
        Role byDefault = reads(request) ? Role.VIEWER : Role.ADMIN;
        Role needed = requires == null ? byDefault : requires.value();
        if (!operator.role().includes(needed)) {
            throw Problem.forbidden(
                    "role_too_weak",
                    "This takes the role " + needed.label() + ", and yours is "
                            + operator.role().label() + ".");
        }
        return operator;
    }

    private static String credential(HttpServletRequest request) {
        String credential = AccessTokens.bearer(request.getHeader(HttpHeaders.AUTHORIZATION));
        if (credential == null) {
            throw Problem.unauthorized("missing_token", "Send a token in the header Authorization: Bearer <token>.");
        }
        return credential;
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Session.class || parameter.getParameterType() == Operator.class;
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        String name = parameter.getParameterType().getName();
        return requireNonNull(request.getAttribute(name, RequestAttributes.SCOPE_REQUEST), name);
    }
}
