package dev.meanwhile.internal.asset.timeline;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param lead How far ahead a rollout or an enrolment takes effect for the server's rules, so that every replica knows
 *     of it in time.
 */
@ConfigurationProperties("meanwhile.timeline")
record TimelineSettings(@DefaultValue("1s") Duration lead) {}
