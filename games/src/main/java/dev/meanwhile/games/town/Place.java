package dev.meanwhile.games.town;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A place in the rules file. It checks the value there, and names itself when that is wrong. */
record Place(String path, Set<String> stocks) {
    /** Together with the rate, the levels and the size of the map, this keeps all arithmetic within a long. */
    static final long MAX_AMOUNT = 1_000_000_000_000L;

    static final long MAX_PER_HOUR = 1_000_000_000L;
    static final long MAX_SECONDS = 1_000_000_000L;
    static final long MAX_PEOPLE = 1_000_000L;

    private static final int MAX_TITLE = 100;
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]{0,47}");

    Place at(String field) {
        return new Place(path.isEmpty() ? field : path + "." + field, stocks);
    }

    Place at(int index) {
        return new Place(path + "[" + index + "]", stocks);
    }

    void require(boolean holds, String fault) {
        if (!holds) {
            throw new IllegalArgumentException(path + ": " + fault);
        }
    }

    void count(int count, int min, int max, String things) {
        require(count >= min && count <= max, "must have from " + min + " to " + max + " " + things + ", not " + count);
    }

    long number(long value, long min, long max) {
        require(value >= min && value <= max, "must be from " + min + " to " + max + ", not " + value);
        return value;
    }

    long number(@Nullable Long value, long min, long max, long fallback) {
        return value == null ? fallback : number(value, min, max);
    }

    String title(@Nullable String title, String fallback) {
        String text = requireNonNullElse(title, fallback);
        count(text.codePointCount(0, text.length()), 1, MAX_TITLE, "characters");
        return text;
    }

    Map<String, Long> amounts(@Nullable Map<String, Long> amounts) {
        return byStock(amounts, 0, MAX_AMOUNT);
    }

    Map<String, Long> rates(@Nullable Map<String, Long> perHour) {
        return byStock(perHour, -MAX_PER_HOUR, MAX_PER_HOUR);
    }

    /** Reads each entry of an object whose keys are names, in the order of the file. */
    <E, T> Map<String, T> entries(@Nullable Map<String, E> entries, int max, EntryReader<E, T> reader) {
        var read = new LinkedHashMap<String, T>();
        if (entries != null) {
            count(entries.size(), 0, max, "entries");
            entries.forEach((name, entry) -> {
                at(name).require(
                                NAME.matcher(name).matches(),
                                "a name is up to 48 letters, digits, dots, dashes and underscores,"
                                        + " and starts with a letter or digit");
                read.put(name.intern(), reader.read(name, entry, at(name)));
            });
        }
        return Collections.unmodifiableMap(read);
    }

    interface EntryReader<E, T> {
        T read(String name, E entry, Place place);
    }

    private Map<String, Long> byStock(@Nullable Map<String, Long> values, long min, long max) {
        return entries(values, Rulebook.MAX_STOCKS, (stock, value, place) -> {
            place.require(stocks.contains(stock), "unknown stock; the stocks are " + String.join(", ", stocks));
            place.require(value != null, "a value is required");
            return place.number(value, min, max);
        });
    }
}
