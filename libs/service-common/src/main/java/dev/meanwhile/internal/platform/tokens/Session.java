package dev.meanwhile.internal.platform.tokens;

import java.time.Instant;
import java.util.UUID;

/**
 * A player on one device: the content of an access token. A controller gets it by declaring a parameter of this type.
 *
 * @param accountCreatedAt when the account was made, not when the device signed in
 */
public record Session(UUID playerId, UUID deviceId, Instant accountCreatedAt) {}
