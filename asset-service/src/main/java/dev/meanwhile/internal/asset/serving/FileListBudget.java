package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.platform.problems.Problem;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** After a rollout every device sends its file list at once. Those that do not fit in memory are told to come back. */
@ControllerAdvice
class FileListBudget extends RequestBodyAdviceAdapter {
    /** Of each body, so that a sync by digest is never refused. */
    private static final int FREE_BYTES = 16 << 10;

    private final SyncSettings settings;
    private final AtomicLong inUse = new AtomicLong();

    FileListBudget(SyncSettings settings) {
        this.settings = settings;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return type.equals(SyncRequest.class);
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        var body = new Charged(message.getBody());
        RequestContextHolder.currentRequestAttributes()
                .registerDestructionCallback(getClass().getName(), body::refund, RequestAttributes.SCOPE_REQUEST);
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return body;
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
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
