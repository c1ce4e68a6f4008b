package dev.meanwhile.internal.asset.releases;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;

/** Refuses paths that would break or escape on Windows, macOS, Android or iOS. */
final class AssetPaths {
    private record Rule(Pattern broken, String why) {
        Rule(String pattern, String why) {
            this(Pattern.compile(pattern), why);
        }
    }

    private static final int MAX_LENGTH = 240;
    private static final int MAX_NAME_BYTES = 255;

    /** For each name in a folded path. */
    private static final List<Rule> RULES = List.of(
            new Rule("^$", "it is empty, or has a slash at its start, at its end or after another"),
            new Rule("\\\\", "folders are separated by /, not by \\"),
            new Rule("^\\.", "no name in it may start with a dot"),
            new Rule("[\\p{Cc}\\p{Cs}\\p{Cn}\\p{Zl}\\p{Zp}]", "it has a control character or an unassigned one"),
            new Rule("[<>:\"|?*]", "Windows allows none of < > : \" | ? * in a name"),
            new Rule("[. ]$", "Windows drops a dot or a space at the end of a name"),
            new Rule(
                    "^(con|prn|aux|nul|conin\\$|conout\\$|(com|lpt)[0-9\u00b9\u00b2\u00b3]) *(\\.|$)",
                    "Windows keeps that name for a device"),
            new Rule("^[^.]{6}~\\d(\\.[^.]{1,3})?$", "Windows could take it for the short name of another file"));

    private AssetPaths() {}

    static void check(String path) {
        if (path.length() > MAX_LENGTH) {
            throw refused(path, "it is longer than " + MAX_LENGTH + " characters");
        }
        for (String name : PathCollisions.fold(path).split("/", -1)) {
            for (Rule rule : RULES) {
                if (rule.broken().matcher(name).find()) {
                    throw refused(path, rule.why());
                }
            }
        }
        for (String name : path.split("/", -1)) {
            if (name.getBytes(UTF_8).length > MAX_NAME_BYTES) {
                throw refused(path, "a name in it is longer than " + MAX_NAME_BYTES + " bytes");
            }
        }
    }

    /** Checks that all these files can be in one folder tree. */
    static void checkTogether(Collection<String> paths) {
        var space = new PathCollisions();
        var spellings = new HashMap<String, String>();
        for (String path : paths) {
            String other = space.occupy(path);
            if (other != null) {
                throw refused(path, "on some devices it takes the place of " + Quoted.of(other));
            }
            for (String folder : PathCollisions.foldersOf(path)) {
                String first = spellings.computeIfAbsent(PathCollisions.fold(folder), ignored -> folder);
                if (!first.equals(folder)) {
                    throw refused(path, "another path spells its folder " + Quoted.of(first));
                }
            }
        }
    }

    static Problem refused(String path, String why) {
        return Problem.invalid("invalid_path", "The path " + Quoted.of(path) + " cannot be used: " + why + ".");
    }
}
