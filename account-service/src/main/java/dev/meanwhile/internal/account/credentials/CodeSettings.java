package dev.meanwhile.internal.account.credentials;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param transfer How long a code that moves an account to a new device lasts.
 * @param verifyEmail How long a code that verifies an email address lasts.
 * @param resetPassword How long a code that resets a password lasts.
 */
@ConfigurationProperties("meanwhile.codes")
record CodeSettings(
        @DefaultValue("15m") Duration transfer,
        @DefaultValue("3d") Duration verifyEmail,
        @DefaultValue("1h") Duration resetPassword) {}
