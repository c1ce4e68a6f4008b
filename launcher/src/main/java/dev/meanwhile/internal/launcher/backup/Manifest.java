package dev.meanwhile.internal.launcher.backup;

import java.util.List;
import java.util.Map;

/**
 * What a backup holds besides its rows. Each table's are in an entry of their own, in the text format of {@code COPY}.
 *
 * @param format rises when an earlier release would misread the file
 */
record Manifest(int format, String takenAt, List<Schema> schemas) {

    static final int FORMAT = 1;
    static final String ENTRY = "manifest.json";

    /**
     * @param migrations the scripts that had made its tables, in order
     * @param sequences the last value of each that had been used
     */
    record Schema(String name, List<String> migrations, List<String> tables, Map<String, Long> sequences) {}

    static String entry(String schema, String table) {
        return schema + "/" + table + ".tsv";
    }
}
