package dev.meanwhile.internal.launcher.saves;

import dev.meanwhile.internal.launcher.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The API's lists, for a terminal. */
final class ListPrinter {
    private static final int CELL_WIDTH = 100;

    private ListPrinter() {}

    /** A field may be a path, such as {@code device/name}. */
    static String table(Iterable<JsonNode> items, String ifEmpty, String... fields) {
        var rows = new ArrayList<List<String>>();
        rows.add(Stream.of(fields)
                .map(field -> field.replaceAll("/|(?=[A-Z])", " ").toUpperCase(Locale.ROOT))
                .toList());
        items.forEach(item ->
                rows.add(Stream.of(fields).map(field -> cell(item, field)).toList()));
        return rows.size() == 1 ? ifEmpty : Columns.of(rows);
    }

    static String text(JsonNode item, String field) {
        JsonNode value = item.at("/" + field);
        return value.isNull() ? "" : value.asString("");
    }

    private static String cell(JsonNode item, String field) {
        String text = text(item, field).strip();
        if (field.endsWith("At")) {
            return text.replaceFirst("\\.\\d+", "");
        }
        return text.length() > CELL_WIDTH ? text.substring(0, CELL_WIDTH) + "..." : text;
    }
}
