package dev.meanwhile.internal.platform.games;

import java.io.File;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param games Jars that hold a studio's games. The gateway serves the pages in their {@code static} folders.
 * @param demos Whether the demo games and their pages are served.
 */
@ConfigurationProperties("meanwhile")
public record GameSettings(
        @DefaultValue List<File> games,
        @DefaultValue("true") boolean demos) {}
