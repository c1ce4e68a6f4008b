package dev.meanwhile.internal.platform.web;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param json Largest JSON body.
 * @param fileList Largest JSON body that lists files.
 */
@ConfigurationProperties("meanwhile.bodies")
record BodySettings(
        @DefaultValue("1MB") DataSize json,
        @DefaultValue("16MB") DataSize fileList) {}
