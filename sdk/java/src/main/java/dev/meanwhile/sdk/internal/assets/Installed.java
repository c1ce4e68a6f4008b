package dev.meanwhile.sdk.internal.assets;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What the last sync left in a download folder.
 *
 * @param build the platform and build that it was for
 * @param shipped a hash of that build's list of files
 * @param files SHA-256 by path
 * @param leaving files of the release before, still to be deleted if they have these hashes
 * @param arriving paths whose bytes may still be in the staging folder
 */
public record Installed(
        String build,
        String shipped,
        String digest,
        List<String> releases,
        Map<String, String> groups,
        Map<String, String> files,
        Map<String, String> leaving,
        Set<String> arriving) {

    static final Installed NOTHING = new Installed("", "", "", List.of(), Map.of(), Map.of(), Map.of(), Set.of());

    Installed withPending(Map<String, String> leaving, Set<String> arriving) {
        return new Installed(build, shipped, digest, releases, groups, files, leaving, arriving);
    }
}
