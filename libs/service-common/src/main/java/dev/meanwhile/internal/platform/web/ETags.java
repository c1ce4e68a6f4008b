package dev.meanwhile.internal.platform.web;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads an ETag that has come back. A proxy that compresses turns "3" into W/"3" or "3-br", some engines print a whole
 * number as 3.0, and people leave the quotes out.
 */
public final class ETags {
    private static final Pattern TAG = Pattern.compile("(?:W/)?(\"?)(\\w+)(?:\\.0+)?(?:[-+;:]+[a-zA-Z][\\w-]*)?\\1");

    private ETags() {}

    /** The letters and digits that the server put between the quotes, or null if this is not one tag. */
    public static @Nullable String valueOf(String etag) {
        Matcher matcher = TAG.matcher(etag.strip());
        return matcher.matches() ? matcher.group(2) : null;
    }

    /** Whether an If-None-Match header names this value, so that the answer is a 304. */
    public static boolean anyMatch(@Nullable String ifNoneMatch, String value) {
        return ifNoneMatch != null
                && Stream.of(ifNoneMatch.split(",")).anyMatch(etag -> etag.equals("*") || value.equals(valueOf(etag)));
    }
}
