package dev.meanwhile.internal.launcher;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.players.PlayerIds;
import dev.meanwhile.internal.platform.text.TypedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads player ids from a text file or a spreadsheet's CSV. It leaves no row out in silence, and guesses no column. */
final class PlayerList {
    private static final Pattern PART_OF_AN_ID = Pattern.compile("(?i)[0-9a-f]{4}-[0-9a-f]{4}|[0-9a-f]{12}");
    private static final Pattern PADDING = Pattern.compile("^[\\s\\h'\"={]+|[\\s\\h'\"}]+$");

    private record Row(long line, List<String> cells) {
        String cell(int column) {
            return column < cells.size() ? cells.get(column) : "";
        }

        IntStream idColumns() {
            return IntStream.range(0, cells.size()).filter(column -> PlayerIds.isOne(cell(column)));
        }

        boolean hasId() {
            return idColumns().findAny().isPresent();
        }
    }

    private final Path file;
    private final List<Row> rows;

    private PlayerList(Path file, List<Row> rows) {
        this.file = file;
        this.rows = rows;
    }

    /** {@code heading} picks the column, and is needed only if several hold ids. */
    static Set<UUID> read(Path file, @Nullable String heading) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        // Ids are ASCII, so whatever else an encoding leaves around them can go.
        String text =
                new String(bytes, hasUtf16Mark(bytes) ? UTF_16 : UTF_8).replaceAll("[\\x00\\x1A\\uFEFF\\uFFFD]", "");
        List<Row> rows = Stream.of(",", ";", "\t", "|")
                .map(separator -> rows(text, separator))
                .max(Comparator.comparingLong(
                        read -> read.stream().filter(Row::hasId).count()))
                .orElseThrow();
        return new PlayerList(file, rows).ids(heading);
    }

    /** As Excel's "Unicode Text" and PowerShell's redirection write it. */
    private static boolean hasUtf16Mark(byte[] bytes) {
        return bytes.length > 1
                && Set.of("fffe", "feff").contains(HexFormat.of().formatHex(bytes, 0, 2));
    }

    private Set<UUID> ids(@Nullable String heading) {
        List<Row> above = rows.stream().takeWhile(row -> !row.hasId()).toList();
        if (above.size() == rows.size()) {
            throw new Failure(
                    Failure.USAGE,
                    file
                            + " holds no player ids. Put one on each line, or in one column of a CSV file, and close every quote.");
        }
        int column = heading == null ? onlyColumn() : column(above, heading);
        var ids = new LinkedHashSet<UUID>();
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            String cell = row.cell(column);
            if (PlayerIds.isOne(cell)) {
                ids.add(UUID.fromString(cell));
            } else if (index < above.size() ? PART_OF_AN_ID.matcher(cell).find() : !isHeading(row, above)) {
                throw new Failure(
                        Failure.USAGE,
                        "%s, line %d: %s is not a player id. Correct the row, or remove it."
                                .formatted(file, row.line(), cell.isEmpty() ? "an empty cell" : "\"" + cell + "\""));
            }
        }
        return ids;
    }

    /** Two exports, one pasted under the other, repeat it. */
    private static boolean isHeading(Row row, List<Row> above) {
        return above.stream().anyMatch(heading -> heading.cells().equals(row.cells()));
    }

    private int onlyColumn() {
        int[] columns = rows.stream().flatMapToInt(Row::idColumns).distinct().toArray();
        if (columns.length > 1) {
            throw new Failure(
                    Failure.USAGE,
                    "Several columns of " + file
                            + " hold ids. Name the players' column with --column, or put one id on each line.");
        }
        return columns[0];
    }

    private int column(List<Row> above, String heading) {
        return above.stream()
                .flatMapToInt(row -> IntStream.range(0, row.cells().size())
                        .filter(column -> row.cell(column).equalsIgnoreCase(TypedText.clean(heading))))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new Failure(Failure.USAGE, file + " has no column headed \"" + heading + "\"."));
    }

    /** Without empty rows and comments. None if the text cannot be read with this separator. */
    private static List<Row> rows(String text, String separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setTrailingData(true)
                .get();
        var rows = new ArrayList<Row>();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                var row = new Row(
                        parser.getCurrentLineNumber(),
                        record.stream()
                                .map(cell ->
                                        PADDING.matcher(TypedText.clean(cell)).replaceAll(""))
                                .toList());
                boolean comment = row.cell(0).startsWith("#")
                        && row.cells().stream().skip(1).allMatch(String::isEmpty);
                if (!comment && !row.cells().stream().allMatch(String::isEmpty)) {
                    rows.add(row);
                }
            }
            return rows;
        } catch (IOException | UncheckedIOException unclosedQuote) {
            return List.of();
        }
    }
}
