package dev.meanwhile.internal.platform.web;

import dev.meanwhile.internal.platform.spool.TempFile;
import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.WriteListener;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.servlet.http.HttpServletResponseWrapper;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;

/** Sends as much of a JSON answer as a socket takes without waiting, and keeps the rest in a file until it is whole. */
final class SpooledResponse extends HttpServletResponseWrapper implements AutoCloseable {
    interface Spool {
        TempFile open() throws IOException;
    }

    private static final int SENT_AT_ONCE = 128 << 10;

    private final Spool spool;
    private long written;
    private @Nullable TempFile rest;

    SpooledResponse(HttpServletResponse response, Spool spool) {
        super(response);
        this.spool = spool;
    }

    @Override
    public ServletOutputStream getOutputStream() throws IOException {
        ServletOutputStream socket = super.getOutputStream();
        String type = getContentType();
        return type != null && type.startsWith(MediaType.APPLICATION_JSON_VALUE) ? new Body(socket) : socket;
    }

    /** Called when the controller has returned, and its objects are garbage. */
    void sendRest() throws IOException {
        if (rest != null) {
            rest.readFrom(0).transferTo(super.getOutputStream());
        }
    }

    @Override
    public void close() {
        if (rest != null) {
            rest.close();
        }
    }

    private final class Body extends ServletOutputStream {
        private final ServletOutputStream socket;

        Body(ServletOutputStream socket) {
            this.socket = socket;
        }

        @Override
        public void write(int oneByte) throws IOException {
            destination(1).write(oneByte);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            destination(length).write(bytes, offset, length);
        }

        private OutputStream destination(int length) throws IOException {
            written += length;
            if (rest == null && written > SENT_AT_ONCE) {
                // From here on a failure must break the connection, not start another answer.
                socket.flush();
                rest = spool.open();
            }
            return rest == null ? socket : rest;
        }

        @Override
        public void flush() throws IOException {
            socket.flush();
        }

        @Override
        public boolean isReady() {
            return socket.isReady();
        }

        @Override
        public void setWriteListener(WriteListener listener) {
            socket.setWriteListener(listener);
        }
    }
}
