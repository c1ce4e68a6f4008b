package dev.meanwhile.internal.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Spring tries every route on a path that has a variable. This has it try those with the same first two segments first. */
final class RouteIndex extends RequestMappingHandlerMapping {
    @Override
    protected Set<String> getDirectPaths(RequestMappingInfo route) {
        return route.getPatternValues().stream().map(RouteIndex::beginning).collect(Collectors.toSet());
    }

    @Override
    protected @Nullable HandlerMethod lookupHandlerMethod(String path, HttpServletRequest request) throws Exception {
        return super.lookupHandlerMethod(beginning(path), request);
    }

    private static String beginning(String path) {
        int third = path.indexOf('/', path.indexOf('/', 1) + 1);
        return third > 0 ? path.substring(0, third) : path;
    }
}
