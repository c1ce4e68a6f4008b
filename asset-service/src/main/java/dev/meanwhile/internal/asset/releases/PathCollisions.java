package dev.meanwhile.internal.asset.releases;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A folder tree as the least discerning file system sees it: blind to case and to the spelling of accents. */
final class PathCollisions {
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");

    private final Map<String, String> files = new HashMap<>();
    private final Map<String, String> folders = new HashMap<>();

    /** Adds a file and gives null, or else gives the path that is in its way. */
    @Nullable
    String occupy(String path) {
        String folded = fold(path);
        String other = inTheWayOf(folded);
        if (other == null) {
            files.put(folded, path);
            foldersOf(folded).forEach(parent -> folders.putIfAbsent(parent, path));
        }
        return other;
    }

    boolean hasRoomFor(String path) {
        return inTheWayOf(fold(path)) == null;
    }

    private @Nullable String inTheWayOf(String folded) {
        List<String> parents = foldersOf(folded);
        String other = files.getOrDefault(folded, folders.get(folded));
        for (int i = 0; other == null && i < parents.size(); i++) {
            other = files.get(parents.get(i));
        }
        return other;
    }

    static String fold(String path) {
        String decomposed = Normalizer.normalize(INVISIBLE.matcher(path).replaceAll(""), Normalizer.Form.NFD);
        // Down, up and down again, so that all of ẞ, ß, SS and ss meet.
        return decomposed.toLowerCase(Locale.ROOT).toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    static List<String> foldersOf(String path) {
        var folders = new ArrayList<String>();
        for (int slash = path.indexOf('/'); slash >= 0; slash = path.indexOf('/', slash + 1)) {
            folders.add(path.substring(0, slash));
        }
        return folders;
    }
}
