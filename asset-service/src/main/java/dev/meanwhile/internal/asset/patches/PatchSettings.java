package dev.meanwhile.internal.asset.patches;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param fileSize Largest file that is patched, or patched from. Making a patch takes about five times this in memory.
 * @param basesPerFile How many patches to one file devices can cause to be made.
 */
@ConfigurationProperties("meanwhile.patches")
record PatchSettings(
        @DefaultValue("24MB") DataSize fileSize,
        @DefaultValue("32") int basesPerFile) {}
