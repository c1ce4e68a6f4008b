package dev.meanwhile.internal.account.identities;

import java.time.Instant;

/** @param subject the email address, or the provider's id for the person */
public record Identity(String provider, String subject, boolean verified, Instant linkedAt) {
    public static final String EMAIL = "email";
}
