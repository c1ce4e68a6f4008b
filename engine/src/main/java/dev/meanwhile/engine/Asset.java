package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.json.Json;
import java.util.function.Function;

/**
 * A file that the server reads and that live-ops can replace. Its default is the resource {@code assets/<path>} in the
 * game's jar. The parser also runs at publication, so a file that it refuses never reaches the rules.
 *
 * @param parser returns an immutable value, or throws {@link IllegalArgumentException} with the place of the fault
 */
public record Asset<T>(String path, Function<byte[], T> parser) {

    /**
     * JSON read into a record. A component is required unless it is {@code @Nullable}, an unknown field is refused, and
     * an {@link IllegalArgumentException} from a constructor is reported with its place in the file.
     */
    public static <T> Asset<T> json(String path, Class<T> type) {
        return new Asset<>(path, bytes -> Json.parse(bytes, type));
    }
}
