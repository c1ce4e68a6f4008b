package dev.meanwhile.internal.platform.problems;

import dev.meanwhile.engine.internal.Excerpt;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;

/** Throw it anywhere below a controller, and the caller gets this status, code and detail. */
public final class Problem extends RuntimeException {

    public static final String MEDIA_TYPE = "application/problem+json";

    private final int status;
    private final String code;
    private final String detail;
    private final transient Map<String, Object> extras = new LinkedHashMap<>();
    private long retryAfterSeconds = 1;
    private @Nullable Throwable cause;

    public Problem(int status, String code, String detail) {
        super(code + ": " + Excerpt.of(detail), null, false, false);
        this.status = status;
        this.code = code;
        this.detail = Excerpt.of(detail);
    }

    public static Problem malformed(String code, String detail) {
        return new Problem(400, code, detail);
    }

    public static Problem unauthorized(String code, String detail) {
        return new Problem(401, code, detail);
    }

    public static Problem forbidden(String code, String detail) {
        return new Problem(403, code, detail);
    }

    public static Problem notFound(String code, String detail) {
        return new Problem(404, code, detail);
    }

    public static Problem conflict(String code, String detail) {
        return new Problem(409, code, detail);
    }

    public static Problem tooLarge(String what, long limitBytes) {
        return new Problem(413, "too_large", what + " may be " + size(limitBytes) + " at most.")
                .with("limitBytes", limitBytes);
    }

    public static Problem invalid(String code, String detail) {
        return new Problem(422, code, detail);
    }

    public static Problem rateLimited(String detail, Duration wait) {
        return new Problem(429, "rate_limited", detail).retryAfter(wait);
    }

    public static Problem unavailable(String code, String detail) {
        return new Problem(503, code, detail);
    }

    /** Reads what {@link #body} wrote. */
    public static Problem fromBody(Map<?, ?> body) {
        int status = body.get("status") instanceof Integer given ? given : 500;
        var problem = new Problem(status, String.valueOf(body.get("code")), String.valueOf(body.get("detail")));
        body.forEach((name, value) -> problem.with(name.toString(), value));
        return problem;
    }

    /** Adds a member to the response, such as {@code currentVersion}. */
    public Problem with(String name, Object value) {
        extras.put(name, value);
        return this;
    }

    /** For the log. The caller is not told. */
    public Problem causedBy(@Nullable Throwable cause) {
        this.cause = cause;
        return this;
    }

    @Override
    public synchronized @Nullable Throwable getCause() {
        return cause;
    }

    public Problem retryAfter(Duration wait) {
        retryAfterSeconds = Math.max(1, wait.plusMillis(999).toSeconds());
        return this;
    }

    public int status() {
        return status;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return detail;
    }

    public Map<String, Object> body() {
        var body = new LinkedHashMap<String, Object>();
        body.put("title", HttpStatus.valueOf(status).getReasonPhrase());
        body.put("status", status);
        body.put("code", code);
        body.put("detail", detail);
        body.putAll(extras);
        return body;
    }

    public HttpHeaders headers() {
        var headers = new HttpHeaders();
        headers.set(HttpHeaders.CONTENT_TYPE, MEDIA_TYPE);
        headers.set(HttpHeaders.CACHE_CONTROL, "no-store");
        if (status == 401) {
            headers.set(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        }
        if (status == 429 || status == 503) {
            headers.set(HttpHeaders.RETRY_AFTER, Long.toString(retryAfterSeconds));
        }
        return headers;
    }

    private static String size(long bytes) {
        if (bytes % (1 << 20) == 0) {
            return (bytes >> 20) + " MiB";
        }
        return bytes % (1 << 10) == 0 ? (bytes >> 10) + " KiB" : bytes + " bytes";
    }
}
