package dev.meanwhile.internal.launcher;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out rows for a terminal. Players write some of the cells, so none may hold a control character. */
public final class Columns {
    private Columns() {}

    /** A column that holds a {@link Number} is set to the right. */
    public static String of(List<? extends List<?>> rows) {
        String format = IntStream.range(0, rows.get(0).size())
                .mapToObj(column ->
                        formatOf(rows.stream().map(row -> row.get(column)).toList()))
                .collect(Collectors.joining("  "));
        return rows.stream()
                .map(row -> format.formatted(row.stream().map(Columns::text).toArray())
                        .stripTrailing())
                .collect(Collectors.joining(System.lineSeparator()));
    }

    private static String formatOf(List<?> column) {
        int width = column.stream().mapToInt(cell -> text(cell).length()).reduce(1, Math::max);
        return (column.stream().anyMatch(Number.class::isInstance) ? "%" : "%-") + width + "s";
    }

    private static String text(Object cell) {
        return cell instanceof Long number
                ? String.format(Locale.ROOT, "%,d", number)
                : cell.toString().replaceAll("\\p{Cc}", " ");
    }
}
