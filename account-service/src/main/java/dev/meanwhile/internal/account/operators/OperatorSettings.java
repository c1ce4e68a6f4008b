package dev.meanwhile.internal.account.operators;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param signInLifetime How long an operator stays signed in. */
@ConfigurationProperties("meanwhile.operators")
record OperatorSettings(@DefaultValue("12h") Duration signInLifetime) {}
