package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.internal.platform.access.Anonymous;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.web.FileList;
import dev.meanwhile.internal.platform.web.LimitedBody;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class BlobController {
    record Stored(String sha256, long size) {}

    record Wanted(List<String> hashes) {}

    record Missing(List<String> missing) {}

    private final BlobStore blobs;
    private final BlobSettings settings;
    private final TransferSlots uploads;
    private final TransferSlots downloads;
    private final Counter sent;

    BlobController(BlobStore blobs, BlobSettings settings, MeterRegistry meters) {
        this.blobs = blobs;
        this.settings = settings;
        this.uploads = new TransferSlots("upload", settings.uploads(), meters);
        this.downloads = new TransferSlots("download", settings.downloads(), meters);
        this.sent = Counter.builder("meanwhile.blobs.sent").baseUnit("bytes").register(meters);
    }

    @PutMapping("/admin/v1/blobs/{sha256}")
    @Requires(Role.LIVE_OPS)
    ResponseEntity<Stored> upload(Operator operator, @PathVariable String sha256, HttpServletRequest request)
            throws IOException {
        String hash = Hashes.check(sha256);
        uploads.begin(operator);
        try {
            boolean isNew = blobs.put(hash, LimitedBody.of(request, settings.size(), "An asset"));
            return ResponseEntity.status(isNew ? HttpStatus.CREATED : HttpStatus.OK)
                    .body(new Stored(hash, blobs.require(hash).size()));
        } finally {
            uploads.end(operator);
        }
    }

    @PostMapping("/admin/v1/blobs/missing")
    @Requires(Role.LIVE_OPS)
    Missing missing(@RequestBody @FileList Wanted wanted) {
        List<String> hashes =
                wanted.hashes().stream().map(Hashes::check).distinct().toList();
        Set<String> present = blobs.keep(hashes).keySet();
        return new Missing(
                hashes.stream().filter(hash -> !present.contains(hash)).toList());
    }

    @GetMapping("/internal/blobs/{sha256}")
    void downloadForService(@PathVariable String sha256, HttpServletResponse response) throws IOException {
        BlobStore.Blob blob = blobs.require(sha256);
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setContentLengthLong(blob.size());
        blobs.copy(blob, 0, blob.size(), response.getOutputStream());
    }

    @GetMapping("/v1/blobs/{sha256}")
    @Anonymous
    void download(@PathVariable String sha256, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        var download = new Download(blobs.require(sha256), request);
        downloads.begin();
        try {
            if (download.writeHead(response)) {
                blobs.copy(download.blob(), download.from(), download.to(), response.getOutputStream());
                sent.increment((double) (download.to() - download.from()));
            }
        } finally {
            downloads.end();
        }
    }
}
