package dev.meanwhile.internal.host.ownership;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param host The address at which the gateway and other replicas reach this one, such as its pod's IP.
 * @param lease How long after its last renewal a replica is dead. It renews five times in that span, and stops serving
 *     stored worlds after two thirds of it.
 */
@ConfigurationProperties("meanwhile.node")
public record NodeSettings(
        @DefaultValue("127.0.0.1") String host,
        @DefaultValue("15s") Duration lease) {
    public String address(String scheme, int port) {
        return scheme + "://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }
}
