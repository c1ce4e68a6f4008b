package dev.meanwhile.internal.account.devices;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param refreshGrace How long a used refresh token still works, so that parallel and retried refreshes succeed.
 * @param reuseMemory How long a used refresh token is remembered. In that time, using it again signs its device out.
 * @param perPlayer How many signed-in devices, and how many guest secrets, a player may have. One more ends the stalest.
 */
@ConfigurationProperties("meanwhile.devices")
record DeviceSettings(
        @DefaultValue("60s") Duration refreshGrace,
        @DefaultValue("30d") Duration reuseMemory,
        @DefaultValue("50") int perPlayer) {}
