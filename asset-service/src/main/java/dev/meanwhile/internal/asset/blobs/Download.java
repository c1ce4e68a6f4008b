package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.ETags;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpRange;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;

/** What HTTP says about one download: its range, its caching, and that a browser must not run it. */
final class Download {
    private final BlobStore.Blob blob;
    private final HttpServletRequest request;
    private final String etag;
    private final @Nullable HttpRange range;

    Download(BlobStore.Blob blob, HttpServletRequest request) {
        this.blob = blob;
        this.request = request;
        this.etag = '"' + blob.sha256() + '"';
        String ifRange = request.getHeader(HttpHeaders.IF_RANGE);
        this.range = ifRange == null || ifRange.equals(etag) ? oneRange(request.getHeader(HttpHeaders.RANGE)) : null;
    }

    BlobStore.Blob blob() {
        return blob;
    }

    long from() {
        return range == null ? 0 : range.getRangeStart(blob.size());
    }

    long to() {
        return range == null ? blob.size() : range.getRangeEnd(blob.size()) + 1;
    }

    /** Whether the bytes should follow. */
    boolean writeHead(HttpServletResponse response) throws IOException {
        if (range != null && from() >= to()) {
            refuseRange(response);
            return false;
        }
        response.setHeader(HttpHeaders.CACHE_CONTROL, "public, max-age=31536000, immutable");
        response.setHeader(HttpHeaders.ETAG, etag);
        if (ETags.anyMatch(request.getHeader(HttpHeaders.IF_NONE_MATCH), blob.sha256())) {
            response.setStatus(HttpStatus.NOT_MODIFIED.value());
            return false;
        }
        // Blobs share the console's origin, and anyone's HTML or SVG may be among them.
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment");
        response.setHeader("X-Content-Type-Options", "nosniff");
        response.setHeader("Content-Security-Policy", "sandbox; default-src 'none'");
        response.setHeader(HttpHeaders.ACCEPT_RANGES, "bytes");
        response.setContentLengthLong(to() - from());
        if (range != null) {
            response.setStatus(HttpStatus.PARTIAL_CONTENT.value());
            response.setHeader(HttpHeaders.CONTENT_RANGE, "bytes " + from() + "-" + (to() - 1) + "/" + blob.size());
        }
        return !HttpMethod.HEAD.matches(request.getMethod());
    }

    private void refuseRange(HttpServletResponse response) throws IOException {
        var problem = new Problem(416, "range_not_satisfiable", "The blob has " + blob.size() + " bytes.");
        response.setStatus(problem.status());
        response.setContentType(Problem.MEDIA_TYPE);
        response.setHeader(HttpHeaders.CONTENT_RANGE, "bytes */" + blob.size());
        response.getOutputStream().write(Json.STRICT.writeValueAsBytes(problem.body()));
    }

    /** RFC 9110 lets a server answer several ranges, or a malformed one, with the whole. */
    private static @Nullable HttpRange oneRange(@Nullable String header) {
        try {
            List<HttpRange> ranges = HttpRange.parseRanges(header);
            return ranges.size() == 1 ? ranges.get(0) : null;
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }
}
