package dev.meanwhile.internal.account.devices;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a device keeps.
 *
 * @param guestSecret only when a new one was made
 * @param expiresIn seconds until the access token expires
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record SignedIn(
        UUID playerId, @Nullable String guestSecret, String accessToken, String refreshToken, long expiresIn) {}
