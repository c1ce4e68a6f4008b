package dev.meanwhile.engine.internal.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.Digests;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.random.RandomGenerator;

/** SHA-256 in counter mode, so that no number of draws that a player sees gives away the next. */
final class SeededRandom implements RandomGenerator {
    private final MessageDigest digest = Digests.sha256();
    private final byte[] label;
    private final ByteBuffer position = ByteBuffer.allocate(3 * Long.BYTES);
    private long drawn;

    SeededRandom(long seed, String label, long tick, long drawn) {
        this.label = label.getBytes(UTF_8);
        this.drawn = drawn;
        position.putLong(seed).putLong(tick);
    }

    @Override
    public long nextLong() {
        digest.update(position.putLong(2 * Long.BYTES, drawn++).array());
        return ByteBuffer.wrap(digest.digest(label)).getLong();
    }

    long drawn() {
        return drawn;
    }
}
