package dev.meanwhile.internal.account.ledger;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param maxBalance The most that a player can hold of one item. The default is the largest whole number that
 *     JavaScript holds exactly.
 * @param maxGrantItems How many items one grant may change.
 * @param maxReasonLength How many characters the reason for a grant may have.
 */
@ConfigurationProperties("meanwhile.ledger")
record LedgerSettings(
        @DefaultValue("9007199254740991") long maxBalance,
        @DefaultValue("100") int maxGrantItems,
        @DefaultValue("1000") int maxReasonLength) {}
