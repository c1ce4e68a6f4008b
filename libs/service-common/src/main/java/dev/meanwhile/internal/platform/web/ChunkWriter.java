package dev.meanwhile.internal.platform.web;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.ref.SoftReference;
import java.util.function.Supplier;

/**
 * Sends a stored chunk to a client that may be slow. While it waits it holds only a small piece for certain: when memory
 * runs short the collector takes the chunk, and it is loaded again.
 */
public final class ChunkWriter {
    private static final int PIECE_BYTES = 16 << 10;

    private final Supplier<byte[]> source;
    private SoftReference<byte[]> loaded = new SoftReference<>(null);

    private ChunkWriter(Supplier<byte[]> source) {
        this.source = source;
    }

    /** Writes from {@code offset} to the chunk's end, but no more than {@code most} bytes. Gives how many it wrote. */
    public static int write(Supplier<byte[]> chunk, int offset, long most, OutputStream out) throws IOException {
        var writer = new ChunkWriter(chunk);
        int length = (int) Math.min(writer.chunk().length - offset, most);
        byte[] piece = new byte[Math.min(length, PIECE_BYTES)];
        for (int done = 0; done < length; done += piece.length) {
            int count = Math.min(piece.length, length - done);
            System.arraycopy(writer.chunk(), offset + done, piece, 0, count);
            out.write(piece, 0, count);
        }
        return length;
    }

    private byte[] chunk() {
        byte[] bytes = loaded.get();
        if (bytes == null) {
            bytes = source.get();
            loaded = new SoftReference<>(bytes);
        }
        return bytes;
    }
}
