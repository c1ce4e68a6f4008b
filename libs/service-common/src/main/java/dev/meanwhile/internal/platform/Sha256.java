package dev.meanwhile.internal.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.Digests;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Hashes as they appear in the API: 64 lower-case hex digits. */
public final class Sha256 {

    private Sha256() {}

    public static MessageDigest digest() {
        return Digests.sha256();
    }

    public static String of(byte[] bytes) {
        return HexFormat.of().formatHex(digest().digest(bytes));
    }

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }
}
