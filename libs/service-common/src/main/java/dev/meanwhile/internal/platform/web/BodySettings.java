package dev.meanwhile.internal.platform.web;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param json Largest JSON body.
 * @param fileList Largest JSON body that lists files.
 * @param spool Temporary disk space, per replica, for players' large JSON bodies and answers while they travel.
 * @param spoolPerCaller How much of it one player, or one address without a token, may hold.
 */
@ConfigurationProperties("meanwhile.bodies")
record BodySettings(
        @DefaultValue("1MB") DataSize json,
        @DefaultValue("16MB") DataSize fileList,
        @DefaultValue("1536MB") DataSize spool,
        @DefaultValue("64MB") DataSize spoolPerCaller) {}
