package dev.meanwhile.internal.host.world;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param max Rooms or cities that one replica keeps loaded.
 * @param queue Commands and requests that may wait for one stored room or city, or for one player's payment.
 * @param unloadAfter How long a stored room or city stays loaded with nobody in it.
 * @param catchUpSteps Steps of a catch-up before its progress is stored and callers are told to come back.
 * @param stallLimit How long a game's rules may run without returning before the replica fails its liveness probe.
 * @param drain How long a stopping replica lets matches go on.
 */
@ConfigurationProperties("meanwhile.worlds")
public record WorldSettings(
        @DefaultValue("100000") int max,
        @DefaultValue("1000") int queue,
        @DefaultValue("60s") Duration unloadAfter,
        @DefaultValue("100000") int catchUpSteps,
        @DefaultValue("60s") Duration stallLimit,
        @DefaultValue("5m") Duration drain) {}
