package dev.meanwhile.sdk.internal.assets;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The files of an asset folder as a studio keeps it, without what tools and systems leave lying there. */
public final class AssetFiles {
    private static final Pattern LITTER = Pattern.compile(
            "\\..*|thumbs\\.db|ehthumbs\\.db|desktop\\.ini|__MACOSX|\\$RECYCLE\\.BIN|Icon\r|~\\$.*|.*~|#.*#",
            Pattern.CASE_INSENSITIVE | Pattern.DOTALL);

    /** What Java puts in a file's name for bytes that the locale cannot decode. */
    private static final char UNREADABLE = 0xFFFD;

    private AssetFiles() {}

    /** By asset path: with forward slashes, and composed as Unicode's NFC however the disk spells it. */
    public static SortedMap<String, Path> in(Path folder) throws IOException {
        var files = new TreeMap<String, Path>();
        collect(folder, "", files, new HashSet<>());
        return files;
    }

    private static void collect(Path folder, String prefix, Map<String, Path> files, Set<Path> parents)
            throws IOException {
        Path real = folder.toRealPath();
        if (!parents.add(real)) {
            throw new IOException(folder + " is a link to a folder that holds it.");
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String name = entry.getFileName().toString();
                String path = prefix + Normalizer.normalize(name, Normalizer.Form.NFC);
                if (LITTER.matcher(name).matches()) {
                    continue;
                }
                if (name.indexOf(UNREADABLE) >= 0) {
                    throw new IOException(
                            "The name of " + entry + " is not text here: use a UTF-8 locale, or rename it.");
                }
                if (Files.isDirectory(entry)) {
                    collect(entry, path + "/", files, parents);
                } else if (Files.isRegularFile(entry) && files.put(path, entry) != null) {
                    throw new IOException(folder + " holds two spellings of " + path + ": keep one.");
                }
            }
        }
        parents.remove(real);
    }
}
