package dev.meanwhile.internal.account.saves;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.support.WebDataBinderFactory;
import org.springframework.web.context.request.NativeWebRequest;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.method.support.HandlerMethodArgumentResolver;
import org.springframework.web.method.support.ModelAndViewContainer;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

@Component
class RequesterResolver implements HandlerMethodArgumentResolver, WebMvcConfigurer {
    private final Players players;

    RequesterResolver(Players players) {
        this.players = players;
    }

    @Override
    public void addArgumentResolvers(List<HandlerMethodArgumentResolver> resolvers) {
        resolvers.add(this);
    }

    @Override
    public boolean supportsParameter(MethodParameter parameter) {
        return parameter.getParameterType() == Requester.class || parameter.getParameterType() == Slot.class;
    }

    @Override
    public Object resolveArgument(
            MethodParameter parameter,
            @Nullable ModelAndViewContainer model,
            NativeWebRequest request,
            @Nullable WebDataBinderFactory binders) {
        Requester who = requester(request);
        return parameter.getParameterType() == Slot.class ? who.slot(variable("slot", request)) : who;
    }

    private Requester requester(NativeWebRequest request) {
        if (request.getAttribute(Session.class.getName(), RequestAttributes.SCOPE_REQUEST) instanceof Session session) {
            return new Requester(session.playerId(), session.deviceId());
        }
        return new Requester(players.require(playerId(variable("id", request))).id(), null);
    }

    private static String variable(String name, NativeWebRequest request) {
        var path = (Map<?, ?>) requireNonNull(
                request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE, RequestAttributes.SCOPE_REQUEST));
        return String.valueOf(path.get(name));
    }

    private static UUID playerId(String text) {
        try {
            return UUID.fromString(text);
        } catch (IllegalArgumentException e) {
            throw Problem.malformed("invalid_parameter", "\"" + text + "\" is not a valid id.");
        }
    }
}
