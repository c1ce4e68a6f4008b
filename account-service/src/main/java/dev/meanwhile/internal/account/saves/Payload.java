package dev.meanwhile.internal.account.saves;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.spool.TempFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.DigestInputStream;
import java.util.HexFormat;
import java.util.UUID;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** The whole bytes of a save that is not stored yet: the head in memory, and any more in a temporary file. */
public final class Payload implements AutoCloseable {
    private static final int HEAD_BYTES = 64 << 10;
    private static final int CHUNK_BYTES = 256 << 10;

    private final byte[] head;
    private @Nullable TempFile tail;
    private long tailSize;
    private String sha256 = "";

    private Payload(byte[] head) {
        this.head = head;
    }

    static Payload read(InputStream source, UploadSpool spool, @Nullable UUID playerId) throws IOException {
        var digesting = new DigestInputStream(source, Sha256.digest());
        var payload = new Payload(digesting.readNBytes(HEAD_BYTES));
        try {
            if (payload.head.length == HEAD_BYTES) {
                payload.tail = spool.open(playerId);
                payload.tailSize = digesting.transferTo(payload.tail);
                payload.tail.finish();
            }
        } catch (IOException | RuntimeException e) {
            payload.close();
            throw e;
        }
        payload.sha256 = HexFormat.of().formatHex(digesting.getMessageDigest().digest());
        return payload;
    }

    public long size() {
        return head.length + tailSize;
    }

    public String sha256() {
        return sha256;
    }

    byte[] head() {
        return head;
    }

    boolean isLarge() {
        return tailSize > 0;
    }

    /** Hands over what follows the head, each chunk with its place in the save. */
    void forEachChunk(ObjLongConsumer<byte[]> consumer) {
        try {
            for (long done = 0; done < tailSize; done += CHUNK_BYTES) {
                byte[] chunk = new byte[(int) Math.min(CHUNK_BYTES, tailSize - done)];
                new DataInputStream(requireNonNull(tail).readFrom(done)).readFully(chunk);
                consumer.accept(chunk, head.length + done);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (tail != null) {
            tail.close();
        }
    }
}
