package dev.meanwhile.internal.launcher;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lays out rows for a terminal. Players write some of the cells, so none may hold a control character. */
public final class Columns {
    private Columns() {}

    public static String of(List<List<String>> rows) {
        String format = IntStream.range(0, rows.get(0).size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .mapToObj(width -> "%-" + (width + 2) + "s")
                .collect(Collectors.joining());
        return rows.stream()
                .map(row -> format.formatted(row.toArray())
                        .replaceAll("\\p{Cc}", " ")
                        .stripTrailing())
                .collect(Collectors.joining(System.lineSeparator()));
    }
}
