package dev.meanwhile.internal.platform.web;

import java.util.HexFormat;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.MDC;

/** The id that follows a call across services and into their logs. */
public final class RequestIds {

    public static final String HEADER = "X-Request-Id";

    /** The header that carries a trace on, and its key in the log's context while a traced call is served. */
    public static final String TRACE_PARENT = "traceparent";

    private static final String LOG_KEY = "requestId";
    private static final Pattern HARMLESS = Pattern.compile("[A-Za-z0-9_.:-]{1,64}");

    private RequestIds() {}

    /** The caller's id if it is safe to put in a log, or else a new one. */
    public static String accept(@Nullable String given) {
        return given != null && HARMLESS.matcher(given).matches()
                ? given
                : HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }

    /** The id of the request that this thread is serving, or a new one for work that no request caused. */
    public static String current() {
        return accept(MDC.get(LOG_KEY));
    }

    public static MDC.MDCCloseable enter(String id) {
        return MDC.putCloseable(LOG_KEY, id);
    }
}
