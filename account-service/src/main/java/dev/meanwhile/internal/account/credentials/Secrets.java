package dev.meanwhile.internal.account.credentials;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Secrets that the server makes. They are too random to guess, so a fast hash is enough to store them. */
public final class Secrets {

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    public static String next() {
        byte[] bytes = new byte[32];
        RANDOM.nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}
