package dev.meanwhile.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import okio.ByteString;

/** SHA-256, as 64 lower-case hex digits. */
public final class Hashes {
    private Hashes() {}

    public static String of(byte[] bytes) {
        return ByteString.of(bytes).sha256().hex();
    }

    public static String of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static String of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            var digest = MessageDigest.getInstance("SHA-256");
            byte[] chunk = new byte[(int) Math.min(Files.size(file) + 1, 64 * 1024)];
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                digest.update(chunk, 0, count);
            }
            return ByteString.of(digest.digest()).hex();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
