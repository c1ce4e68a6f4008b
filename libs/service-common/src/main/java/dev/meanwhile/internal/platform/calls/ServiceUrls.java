package dev.meanwhile.internal.platform.calls;

import dev.meanwhile.internal.platform.Service;
import java.net.URI;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param account Where account-service is.
 * @param asset Where asset-service is.
 * @param city Where city-service is.
 * @param realtime Where realtime-service is.
 */
@ConfigurationProperties("meanwhile.urls")
public record ServiceUrls(
        @DefaultValue("http://127.0.0.1:8081") URI account,
        @DefaultValue("http://127.0.0.1:8082") URI asset,
        @DefaultValue("http://127.0.0.1:8083") URI city,
        @DefaultValue("http://127.0.0.1:8084") URI realtime) {

    public URI of(Service service) {
        return switch (service) {
            case ACCOUNT -> account;
            case ASSET -> asset;
            case CITY -> city;
            case REALTIME -> realtime;
        };
    }
}
