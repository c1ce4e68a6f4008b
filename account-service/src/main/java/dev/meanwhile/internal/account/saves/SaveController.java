package dev.meanwhile.internal.account.saves;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.LimitedBody;
import dev.meanwhile.internal.platform.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriComponentsBuilder;

@RestController
@RequestMapping({Requester.OWN_SAVES, Requester.PLAYERS_SAVES})
class SaveController {
    private static final int LABEL_LENGTH = 200;

    record Restore(
            @Nullable Long version,
            @Nullable String conflictId,
            @Nullable String reason) implements Audited {
        Restore {
            // Unity writes 0 and "" for the field that is not in use.
            conflictId = TypedText.cleanOrNull(conflictId);
            version = conflictId != null && Objects.equals(version, 0L) ? null : version;
        }
    }

    private final Saves saves;
    private final SaveReader history;
    private final UploadSpool spool;
    private final SaveSettings settings;

    SaveController(Saves saves, SaveReader history, UploadSpool spool, SaveSettings settings) {
        this.saves = saves;
        this.history = history;
        this.spool = spool;
        this.settings = settings;
    }

    @GetMapping
    Page<Save> slots(Requester who) {
        return Page.all(history.slots(who.playerId()));
    }

    @PutMapping("/{slot}")
    @Requires(Role.SUPPORT)
    void upload(Requester who, Slot slot, HttpServletRequest request, HttpServletResponse response) throws IOException {
        long replaces = SaveHeaders.replacedVersion(request);
        String claimed = SaveHeaders.claimedSha256(request);
        var origin =
                new VersionOrigin(VersionOrigin.Cause.UPLOAD, who.deviceId(), label(request), null, who.isOperator());
        try (Payload payload = spool.receive(LimitedBody.of(request, settings.size(), "A save"), who.playerId())) {
            if (payload.size() == 0) {
                throw Problem.invalid("empty_save", "A save holds at least one byte.");
            }
            if (claimed != null && !claimed.equals(payload.sha256())) {
                throw Problem.invalid("checksum_mismatch", "The bytes that arrived do not match Content-Digest.");
            }
            acknowledge(saves.upload(slot, replaces, payload, origin), replaces == 0 ? 201 : 200, response);
        }
    }

    @GetMapping("/{slot}")
    @Requires(Role.SUPPORT)
    void newest(Slot slot, HttpServletRequest request, HttpServletResponse response) throws IOException {
        StoredSave newest = history.requireNewest(slot);
        response.setHeader(HttpHeaders.ETAG, newest.save().etag());
        if (SaveHeaders.isUpToDate(request, newest.save())) {
            response.setStatus(HttpServletResponse.SC_NOT_MODIFIED);
        } else {
            send(newest, response);
        }
    }

    @GetMapping("/{slot}/versions")
    Page<Save> versions(
            Slot slot,
            @RequestParam(required = false) @Nullable Long cursor,
            @RequestParam(required = false) @Nullable Integer limit) {
        int size = Page.limit(limit);
        return Page.of(
                history.versions(slot, requireNonNullElse(cursor, Long.MAX_VALUE), size + 1), size, Save::version);
    }

    @GetMapping("/{slot}/versions/{version}")
    @Requires(Role.SUPPORT)
    void version(Slot slot, @PathVariable long version, HttpServletResponse response) throws IOException {
        StoredSave stored = history.requireVersion(slot, version);
        response.setHeader(HttpHeaders.ETAG, stored.save().etag());
        send(stored, response);
    }

    @GetMapping("/{slot}/conflicts")
    Page<Conflict> conflicts(Slot slot) {
        return Page.all(history.conflicts(slot).stream().map(Conflict::of).toList());
    }

    @GetMapping("/{slot}/conflicts/{conflictId}")
    @Requires(Role.SUPPORT)
    void conflict(Slot slot, @PathVariable String conflictId, HttpServletResponse response) throws IOException {
        send(history.requireConflict(slot, conflictId), response);
    }

    @PostMapping("/{slot}/restore")
    @Requires(Role.SUPPORT)
    ResponseEntity<Save> restore(
            Requester who,
            Slot slot,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String header,
            @RequestBody Restore restore) {
        Long replaces = ifMatch == null ? null : SaveHeaders.version(ifMatch);
        var key = who.key(header, "restore", slot.name(), restore.version(), restore.conflictId());
        Save save = saves.restoredBy(key, slot).orElseGet(() -> {
            if (restore.version() != null && restore.conflictId() == null) {
                VersionOrigin origin = restoredFrom("version " + restore.version(), who);
                return saves.restoreVersion(slot, restore.version(), replaces, origin, key);
            }
            if (restore.version() == null && restore.conflictId() != null) {
                StoredSave loser = history.requireConflict(slot, restore.conflictId());
                return saves.restore(slot, loser, replaces, restoredFrom("a conflict", who), key);
            }
            throw Problem.malformed("invalid_field", "Name either the version or the conflictId to restore.");
        });
        return ResponseEntity.ok().eTag(save.etag()).body(save);
    }

    private static VersionOrigin restoredFrom(String source, Requester who) {
        return new VersionOrigin(
                VersionOrigin.Cause.RESTORE, who.deviceId(), null, "Restored from " + source, who.isOperator());
    }

    private static @Nullable String label(HttpServletRequest request) {
        // Not getParameter, which has opinions about a save that calls itself a form.
        String query = request.getQueryString();
        String encoded = query == null
                ? null
                : UriComponentsBuilder.newInstance()
                        .query(query)
                        .build()
                        .getQueryParams()
                        .getFirst("label");
        try {
            String label = encoded == null ? null : URLDecoder.decode(encoded, UTF_8);
            if (label != null && label.codePointCount(0, label.length()) > LABEL_LENGTH) {
                throw Problem.invalid("invalid_label", "A label may be " + LABEL_LENGTH + " characters at most.");
            }
            return label;
        } catch (IllegalArgumentException e) {
            throw Problem.malformed("invalid_parameter", "The label is not valid percent-encoded UTF-8.");
        }
    }

    /** With its length known, the answer to this busiest of routes leaves in one packet. */
    private static void acknowledge(Save save, int status, HttpServletResponse response) throws IOException {
        byte[] json = Json.STRICT.writeValueAsBytes(save);
        response.setStatus(status);
        response.setHeader(HttpHeaders.ETAG, save.etag());
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    private static void send(StoredSave stored, HttpServletResponse response) throws IOException {
        response.setContentType(MediaType.APPLICATION_OCTET_STREAM_VALUE);
        response.setContentLengthLong(stored.save().size());
        response.setHeader(SaveHeaders.DIGEST, SaveHeaders.digest(stored.save()));
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store, no-transform");
        response.setHeader("X-Content-Type-Options", "nosniff");
        stored.writeTo(response.getOutputStream());
    }
}
