package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Excerpt;

/**
 * The rules say no, and the player gets the code and the detail. Throw it before changing anything: the test kit insists,
 * since the platform undoes a change only in a stored world or for a command with a price.
 */
public final class Refusal extends RuntimeException {

    private final String code;

    /** The code is stable and in snake_case, such as {@code tile_taken}; the detail is a sentence for people. */
    public Refusal(String code, String detail) {
        super(Excerpt.of(String.valueOf(detail)), null, false, false);
        this.code = code;
    }

    public static void unless(boolean allowed, String code, String detail) {
        if (!allowed) {
            throw new Refusal(code, detail);
        }
    }

    public String code() {
        return code;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
