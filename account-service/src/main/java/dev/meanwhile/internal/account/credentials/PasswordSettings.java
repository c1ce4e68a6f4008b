package dev.meanwhile.internal.account.credentials;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * @param minLength The fewest characters in a new password.
 * @param maxLength The most characters in a new password.
 * @param parallelHashes How many passwords a replica hashes at once. Each takes 19 MiB of the heap.
 * @param waitingHashes How many more may wait for their turn. Past that the answer is 503.
 */
@ConfigurationProperties("meanwhile.passwords")
record PasswordSettings(
        @DefaultValue("8") int minLength,
        @DefaultValue("256") int maxLength,
        @DefaultValue("2") int parallelHashes,
        @DefaultValue("50") int waitingHashes) {}
