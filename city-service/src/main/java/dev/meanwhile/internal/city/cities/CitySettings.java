package dev.meanwhile.internal.city.cities;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param defaultType The city that a player gets without naming a type. If no game declares it, the first type that
 *     one does.
 * @param forecastSteps Steps that one forecast may take.
 */
@ConfigurationProperties("meanwhile.city")
public record CitySettings(
        @DefaultValue("town") String defaultType,
        @DefaultValue("1000000") int forecastSteps) {}
