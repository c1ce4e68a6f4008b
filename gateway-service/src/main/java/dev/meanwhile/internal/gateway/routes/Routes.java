package dev.meanwhile.internal.gateway.routes;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.DnsCache;
import dev.meanwhile.internal.platform.calls.ServiceUrls;
import java.util.stream.Stream;
import org.springframework.cloud.gateway.config.HttpClientCustomizer;
import org.springframework.cloud.gateway.route.RouteLocator;
import org.springframework.cloud.gateway.route.builder.RouteLocatorBuilder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Which service answers which paths. Nothing else is routed, so {@code /internal} and management stay inside. */
@Configuration(proxyBeanMethods = false)
class Routes {

    @Bean
    RouteLocator serviceRoutes(RouteLocatorBuilder builder, ServiceUrls urls) {
        RouteLocatorBuilder.Builder routes = builder.routes();
        for (Service service : Service.values()) {
            routes.route(service.id(), route -> route.path(paths(service)).uri(urls.of(service)));
        }
        return routes.build();
    }

    /** The gateway's own response timeout would count the upload too, and cut off a large file on a slow line. */
    @Bean
    HttpClientCustomizer answerTimeout(GatewaySettings settings) {
        return client -> client.responseTimeout(settings.answerTimeout());
    }

    @Bean
    HttpClientCustomizer shortDnsCache() {
        return client -> client.resolver(dns -> dns.cacheMaxTimeToLive(DnsCache.LIFETIME));
    }

    private static String[] paths(Service service) {
        return switch (service) {
            case ACCOUNT ->
                under(
                        "auth me inventory shop leaderboards saves",
                        "auth me overview players operators keys audit items repair-jobs repairers leaderboards"
                                + " dead-letters");
            case ASSET -> under("assets blobs events", "blobs releases builds assets experiments");
            case CITY -> under("city cities", "cities");
            case REALTIME -> under("rooms stats", "rooms replays");
        };
    }

    private static String[] under(String forPlayers, String forOperators) {
        return Stream.concat(
                        Stream.of(forPlayers.split(" ")).map(name -> "/v1/" + name + "/**"),
                        Stream.of(forOperators.split(" ")).map(name -> "/admin/v1/" + name + "/**"))
                .toArray(String[]::new);
    }
}
