package dev.meanwhile.internal.host;

import dev.meanwhile.internal.host.store.WorldTypes;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** A service imports this and declares the {@link WorldTypes} that it runs. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
@ConfigurationPropertiesScan
public class HostConfiguration {}
