package dev.meanwhile.internal.platform.idempotency;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** @param retention How long an Idempotency-Key is remembered. */
@ConfigurationProperties("meanwhile.idempotency")
record IdempotencySettings(@DefaultValue("48h") Duration retention) {}
