package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.BodyFilter;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** After a rollout every device sends its file list at once. Those that do not fit in memory are told to come back. */
@ControllerAdvice
class FileListBudget extends BodyFilter {
    /** Of each body, so that a sync by digest is never refused. */
    private static final int FREE_BYTES = 16 << 10;

    private final SyncSettings settings;
    private final AtomicLong inUse = new AtomicLong();

    FileListBudget(SyncSettings settings) {
        super(SyncRequest.class);
        this.settings = settings;
    }

    @Override
    protected InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException {
        var body = new Charged(message.getBody());
        RequestContextHolder.currentRequestAttributes()
                .registerDestructionCallback(getClass().getName(), body::refund, RequestAttributes.SCOPE_REQUEST);
        return body;
    }

    /** Pays for bytes as they arrive, so that a slow device holds only what it has sent. */
    private final class Charged extends FilterInputStream {
        private long received;
        private long charged;

        Charged(InputStream body) {
            super(body);
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            received += Math.max(0, count);
            if (received > FREE_BYTES) {
                long total = inUse.addAndGet(received - charged);
                charged = received;
                if (total > settings.fileLists().toBytes()) {
                    refund();
                    throw Problem.unavailable(
                            "too_many_syncs", "Too many devices are sending their file lists. Try again.");
                }
            }
            return count;
        }

        void refund() {
            inUse.addAndGet(-charged);
            charged = 0;
        }
    }
}
