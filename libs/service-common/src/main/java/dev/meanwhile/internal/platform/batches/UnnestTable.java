package dev.meanwhile.internal.platform.batches;

import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.ResultSetExtractor;
import org.springframework.jdbc.core.RowMapper;

/** Hands a list to a statement as a table, with one array for each column and a last column {@code place}. */
public final class UnnestTable<T> {
    private record Column<T>(String name, String sqlType, Class<?> type, Function<T, @Nullable Object> value) {}

    private final String table;
    private final List<Column<T>> columns = new ArrayList<>();

    public UnnestTable(String table) {
        this.table = table;
    }

    /** Reads the rows of a statement by their {@code place}, for a {@link Batcher}. */
    public static <O> ResultSetExtractor<Map<Integer, O>> byPlace(RowMapper<O> mapper) {
        return rows -> {
            var results = new HashMap<Integer, O>();
            while (rows.next()) {
                int place = rows.getInt("place");
                results.put(place, mapper.mapRow(rows, place));
            }
            return results;
        };
    }

    public UnnestTable<T> uuid(String name, Function<T, @Nullable UUID> value) {
        return column(name, "uuid", UUID.class, value::apply);
    }

    public UnnestTable<T> text(String name, Function<T, @Nullable String> value) {
        return column(name, "text", String.class, value::apply);
    }

    public UnnestTable<T> number(String name, ToLongFunction<T> value) {
        return column(name, "bigint", Long.class, value::applyAsLong);
    }

    public UnnestTable<T> flag(String name, Predicate<T> value) {
        return column(name, "boolean", Boolean.class, value::test);
    }

    public UnnestTable<T> bytes(String name, Function<T, byte[]> value) {
        return column(name, "bytea", byte[].class, value::apply);
    }

    /** For a {@code from} clause. */
    public String sql() {
        // If the planner saw how long the arrays are, it would plan every run anew, which costs more than the run.
        return columns.stream()
                        .map(column -> "(select ?::" + column.sqlType() + "[])")
                        .collect(Collectors.joining(", ", "unnest(", ") with ordinality as "))
                + columns.stream().map(Column::name).collect(Collectors.joining(", ", table + "(", ", place)"));
    }

    /** The parameters of {@link #sql}. */
    public List<Object> arrays(List<T> items) {
        var arrays = new ArrayList<>(columns.size());
        for (Column<T> column : columns) {
            var array = (@Nullable Object[]) Array.newInstance(column.type(), items.size());
            for (int i = 0; i < array.length; i++) {
                array[i] = column.value().apply(items.get(i));
            }
            arrays.add(array);
        }
        return arrays;
    }

    private UnnestTable<T> column(String name, String sqlType, Class<?> type, Function<T, @Nullable Object> value) {
        columns.add(new Column<>(name, sqlType, type, value));
        return this;
    }
}
