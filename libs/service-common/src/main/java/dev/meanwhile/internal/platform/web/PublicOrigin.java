package dev.meanwhile.internal.platform.web;

import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;

/** The address at which the caller reached the platform, for answers that hold a whole URL. */
public final class PublicOrigin {

    /** Set by the gateway on every request that it routes, whatever the client sent. */
    public static final String HEADER = "X-Meanwhile-Origin";

    private PublicOrigin() {}

    /** Such as {@code https://play.example.com}; null if the request did not come through the gateway. */
    public static @Nullable String of(HttpServletRequest request) {
        return request.getHeader(HEADER);
    }
}
