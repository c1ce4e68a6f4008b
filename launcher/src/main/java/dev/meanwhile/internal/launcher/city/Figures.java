package dev.meanwhile.internal.launcher.city;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table for people. Figures of numbers are set to the right. */
final class Figures {
    private final List<Object[]> lines = new ArrayList<>();

    Figures(String... headings) {
        lines.add(headings);
    }

    void add(Object... cells) {
        lines.add(cells);
    }

    int rows() {
        return lines.size() - 1;
    }

    @Override
    public String toString() {
        var format = new StringJoiner("  ");
        for (int column = 0; column < lines.get(0).length; column++) {
            int width = 1;
            for (Object[] line : lines) {
                width = Math.max(width, text(line[column]).length());
            }
            format.add((lines.get(rows())[column] instanceof Number ? "%" : "%-") + width + "s");
        }
        return lines.stream()
                .map(line -> format.toString()
                        .formatted(Stream.of(line).map(Figures::text).toArray()))
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"));
    }

    private static String text(Object cell) {
        return cell instanceof Long number
                ? String.format(Locale.ROOT, "%,d", number)
                : cell.toString().replaceAll("\\p{Cc}", " ");
    }
}
