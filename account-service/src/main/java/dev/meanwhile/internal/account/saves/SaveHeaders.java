package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.ETags;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;

/** The preconditions of RFC 9110 and the checksum of RFC 9530, as saves use them. */
final class SaveHeaders {
    static final String DIGEST = "Content-Digest";

    private static final Pattern VERSION = Pattern.compile("[1-9][0-9]{0,17}");
    private static final Pattern CACHES_BY_DEFAULT = Pattern.compile("^Mozilla/|CFNetwork/");
    private static final Pattern SHA_256 =
            Pattern.compile("(?:^|,)\\s*sha-256=:([A-Za-z0-9+/]{43})=?:", Pattern.CASE_INSENSITIVE);

    private SaveHeaders() {}

    /** The version that an upload replaces, or 0 if it creates the slot. */
    static long replacedVersion(HttpServletRequest request) {
        String ifMatch = request.getHeader(HttpHeaders.IF_MATCH);
        String ifNoneMatch = request.getHeader(HttpHeaders.IF_NONE_MATCH);
        if (ifNoneMatch != null) {
            if (ifMatch != null || !ifNoneMatch.equals("*")) {
                throw Problem.malformed("invalid_precondition", "If-None-Match must be *, and come without If-Match.");
            }
            return 0;
        }
        if (ifMatch == null || ifMatch.equals("*")) {
            throw new Problem(
                    428,
                    "precondition_required",
                    "Send If-None-Match: * to create the save, or If-Match with the version that it replaces.");
        }
        return version(ifMatch);
    }

    static long version(String ifMatch) {
        String version = ETags.valueOf(ifMatch);
        if (version == null || !VERSION.matcher(version).matches()) {
            throw Problem.malformed("invalid_precondition", "If-Match takes one version in quotes, such as \"3\".");
        }
        return Long.parseLong(version);
    }

    /**
     * Whether the game says that it has this version. The HTTP cache of a browser or an Apple device may hold a copy
     * that an earlier release let it store, and sends If-None-Match for it by itself. That copy may be another player's at
     * the same version, so only a request that bypasses the cache, and says so with Pragma, is believed.
     */
    static boolean isUpToDate(HttpServletRequest request, Save newest) {
        String userAgent = String.valueOf(request.getHeader(HttpHeaders.USER_AGENT));
        boolean maybeFromCache =
                CACHES_BY_DEFAULT.matcher(userAgent).find() && request.getHeader(HttpHeaders.PRAGMA) == null;
        return !maybeFromCache
                && ETags.anyMatch(request.getHeader(HttpHeaders.IF_NONE_MATCH), Long.toString(newest.version()));
    }

    /** The hash that the sender vouches for, in hex, if it sent one. */
    static @Nullable String claimedSha256(HttpServletRequest request) {
        String header = request.getHeader(DIGEST);
        if (header == null) {
            return null;
        }
        Matcher matcher = SHA_256.matcher(header);
        if (!matcher.find()) {
            throw Problem.malformed("invalid_digest", DIGEST + " must hold sha-256=:<the hash in base64>:.");
        }
        return HexFormat.of().formatHex(Base64.getDecoder().decode(matcher.group(1)));
    }

    static String digest(Save save) {
        return "sha-256=:" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(save.sha256())) + ":";
    }
}
