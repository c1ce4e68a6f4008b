package dev.meanwhile.internal.account.credentials;

import java.time.Duration;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param window The time in which attempts are counted, from the first one.
 * @param passwords How many passwords may be tried for one email address or operator in a window.
 * @param links How often one player may try to link an email address in a window.
 * @param mails How many verification mails, and how many reset mails, may go to one address in a window.
 * @param exports How many exports one player may ask for in a window.
 */
@ConfigurationProperties("meanwhile.attempts")
record AttemptSettings(
        @DefaultValue("15m") Duration window,
        @DefaultValue("10") int passwords,
        @DefaultValue("10") int links,
        @DefaultValue("5") int mails,
        @DefaultValue("10") int exports) {}
