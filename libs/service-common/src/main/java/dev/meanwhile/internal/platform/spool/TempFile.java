package dev.meanwhile.internal.platform.spool;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A file that is written and then read, and pays its {@link TempSpace} for each byte until it is closed. Until it is
 * finished, the space may close it from another thread to make room. Its owner then gets a 503.
 */
public final class TempFile extends OutputStream {
    private final TempSpace space;
    private final @Nullable Object caller;
    private final FileChannel file;
    private final OutputStream end;
    private long size;

    TempFile(TempSpace space, @Nullable Object caller) throws IOException {
        this.space = space;
        this.caller = caller;
        // On Unix this unlinks the file at once, so not even a crash leaves it behind.
        file = FileChannel.open(
                Files.createTempFile("meanwhile-spool", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        end = Channels.newOutputStream(file);
    }

    @Override
    public void write(int oneByte) throws IOException {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        synchronized (space) {
            checkOpen();
            space.take(caller, length);
            size += length;
        }
        try {
            end.write(bytes, offset, length);
        } catch (ClosedChannelException e) {
            throw space.full();
        }
    }

    /** From here on the file keeps its room. */
    public void finish() {
        space.finish(this);
        checkOpen();
    }

    long size() {
        return size;
    }

    @Nullable
    Object caller() {
        return caller;
    }

    public InputStream readFrom(long position) throws IOException {
        finish();
        return Channels.newInputStream(file.position(position));
    }

    @Override
    public void close() {
        synchronized (space) {
            space.finish(this);
            space.giveBack(caller, size);
            size = 0;
            try {
                file.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private void checkOpen() {
        if (!file.isOpen()) {
            throw space.full();
        }
    }
}
