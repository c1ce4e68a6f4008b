package dev.meanwhile.internal.gateway.edge;

import java.util.stream.IntStream;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param rateLimits Whether rate limits hold. Turn them off for a load test; size limits hold anyway.
 * @param callsPerPlayer Calls a minute from one player, at each gateway.
 * @param callsPerAddress Calls a minute from one address without a player's token, at each gateway.
 * @param signInsPerAddress Sign-ins, new guests and refreshes a minute from one address: room for a school.
 * @param bulkCalls Downloads of assets, or operators' calls, a minute from one player or address.
 * @param openCallsPerPlayer Calls that one player may have open at once, at each gateway. Half may be slow transfers.
 * @param openCallsPerAddress Calls that one address may have open at once without a player's token, at each gateway.
 *     Half may be slow transfers.
 */
@ConfigurationProperties("meanwhile")
record RateLimitSettings(
        @DefaultValue("true") boolean rateLimits,
        @DefaultValue("1200") int callsPerPlayer,
        @DefaultValue("6000") int callsPerAddress,
        @DefaultValue("2000") int signInsPerAddress,
        @DefaultValue("60000") int bulkCalls,
        @DefaultValue("100") int openCallsPerPlayer,
        @DefaultValue("1000") int openCallsPerAddress) {

    RateLimitSettings {
        if (IntStream.of(
                        callsPerPlayer,
                        callsPerAddress,
                        signInsPerAddress,
                        bulkCalls,
                        openCallsPerPlayer,
                        openCallsPerAddress)
                .anyMatch(rate -> rate < 1)) {
            throw new IllegalArgumentException(
                    "A rate limit is 1 or more. To lift them, set MEANWHILE_RATE_LIMITS=off.");
        }
    }
}
