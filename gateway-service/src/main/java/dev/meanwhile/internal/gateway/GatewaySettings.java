package dev.meanwhile.internal.gateway;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param publicUrl The address at which players reach the platform. Unset, it is the one that each request names.
 * @param trustedProxies Addresses or ranges, such as 10.0.0.0/8, whose X-Forwarded-For, -Proto and -Host are believed.
 * @param allowedOrigins Web origins whose pages may call the API. Calls carry no cookies, so any is safe.
 * @param answerTimeout How long a service may be silent after it has the whole request.
 * @param callsInFlight Calls that one service may have open at once. More get a 503.
 * @param slowTransfers Uploads and downloads that may be waiting for their clients at once. Past it, the caller who has
 *     the most loses one.
 * @param stallTimeout How long an upload or a download may wait for its client without progress, before it is ended.
 * @param sockets Sockets open at once. More get a 503.
 * @param socketSilence How long a socket may carry nothing either way, as when its client has stopped reading.
 */
@ConfigurationProperties("meanwhile.gateway")
public record GatewaySettings(
        @Nullable URI publicUrl,
        @DefaultValue List<String> trustedProxies,
        @DefaultValue("*") List<String> allowedOrigins,
        @DefaultValue("60s") Duration answerTimeout,
        @DefaultValue("4000") int callsInFlight,
        @DefaultValue("1000") int slowTransfers,
        @DefaultValue("30s") Duration stallTimeout,
        @DefaultValue("25000") int sockets,
        @DefaultValue("30s") Duration socketSilence) {

    public GatewaySettings {
        if (publicUrl != null && !publicUrl.toString().matches("https?://[^/?#@]+/?")) {
            throw new IllegalArgumentException(
                    "The public URL must be like https://play.example.com, with no path, not " + publicUrl + ".");
        }
    }
}
