package dev.meanwhile.internal.platform.web;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A list in the API. {@code next} goes back as {@code ?cursor=}. */
public record Page<T>(List<T> items, @Nullable String next) {

    private static final int DEFAULT_LIMIT = 50;
    private static final int MAX_LIMIT = 500;

    public static <T> Page<T> all(List<T> items) {
        return new Page<>(items, null);
    }

    /** Makes a page from a query that asked for {@code limit + 1} rows. */
    public static <T> Page<T> of(List<T> rows, int limit, Function<T, Object> cursor) {
        return rows.size() <= limit
                ? all(rows)
                : new Page<>(
                        rows.subList(0, limit),
                        cursor.apply(rows.get(limit - 1)).toString());
    }

    /** Checks {@code ?limit=}. */
    public static int limit(@Nullable Integer asked) {
        if (asked != null && (asked < 1 || asked > MAX_LIMIT)) {
            throw Problem.malformed("invalid_parameter", "The limit must be from 1 to " + MAX_LIMIT + ".");
        }
        return requireNonNullElse(asked, DEFAULT_LIMIT);
    }
}
