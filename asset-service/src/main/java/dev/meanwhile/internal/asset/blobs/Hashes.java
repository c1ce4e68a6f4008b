package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.HexFormat;
import java.util.Locale;

/** SHA-256 as callers write it. */
public final class Hashes {
    private static final int LENGTH = 64;

    private Hashes() {}

    /** In lower case, or else a 422. */
    public static String check(String hash) {
        if (!isValid(hash)) {
            throw Problem.invalid("invalid_hash", Quoted.of(hash) + " is not a SHA-256 in 64 hex digits.");
        }
        return hash.toLowerCase(Locale.ROOT);
    }

    static boolean isValid(String hash) {
        return hash.length() == LENGTH && hash.chars().allMatch(HexFormat::isHexDigit);
    }
}
