package dev.meanwhile.internal.launcher.up;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.gateway.GatewayService;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.AutoConfigurationImportFilter;
import org.springframework.boot.autoconfigure.AutoConfigurationMetadata;
import org.springframework.context.EnvironmentAware;
import org.springframework.core.env.Environment;

/** On the shared class path, keeps each application from configuring libraries that only its neighbours bring. */
final class OwnLibrariesOnly implements AutoConfigurationImportFilter, EnvironmentAware {
    private static final Pattern OF_GATEWAY = Pattern.compile(
            "org\\.springframework\\.(cloud|boot\\.(webflux|reactor|netty|validation|restclient|http\\.(codec|client)))\\.");
    private static final Pattern OF_SERVICES = Pattern.compile(
            "org\\.springframework\\.boot\\.(tomcat|servlet|webmvc|jdbc|sql|flyway|transaction|persistence|mail)\\.");

    private Pattern foreign = OF_GATEWAY;

    @Override
    public void setEnvironment(Environment environment) {
        boolean gateway = GatewayService.ID.equals(environment.getProperty("spring.config.name"));
        foreign = gateway ? OF_SERVICES : OF_GATEWAY;
    }

    @Override
    public boolean[] match(@Nullable String[] classes, AutoConfigurationMetadata metadata) {
        boolean[] wanted = new boolean[classes.length];
        for (int i = 0; i < classes.length; i++) {
            wanted[i] = !foreign.matcher(requireNonNullElse(classes[i], "")).lookingAt();
        }
        return wanted;
    }
}
