package dev.meanwhile.internal.platform.overload;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.HikariPoolMXBean;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Keeps the queue for connections short. In a long one every call would time out, and so would the renewal of this
 * replica's lease. Calls from other services are let in, since they finish work that was accepted.
 */
@Component
class LoadShedder implements HandlerInterceptor, WebMvcConfigurer {

    private final HikariDataSource connections;
    private final int limit;
    private final Counter refused;

    LoadShedder(HikariDataSource connections, OverloadSettings settings, MeterRegistry meters) {
        this.connections = connections;
        limit = settings.waitingForDatabase();
        refused = meters.counter("meanwhile.overload.refusals");
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).order(Ordered.HIGHEST_PRECEDENCE);
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        HikariPoolMXBean pool = connections.getHikariPoolMXBean();
        if (pool != null && pool.getThreadsAwaitingConnection() >= limit && isFromOutside(request)) {
            refused.increment();
            throw Problem.unavailable("overloaded", limit + " calls are waiting for the database. Try again.");
        }
        return true;
    }

    private static boolean isFromOutside(HttpServletRequest request) {
        // By the route, since a path can be spelt in many ways.
        return request.getAttribute(HandlerMapping.BEST_MATCHING_PATTERN_ATTRIBUTE) instanceof String route
                && (route.startsWith("/v1/") || route.startsWith("/admin/"));
    }
}
