package dev.meanwhile.internal.account.audit;

import dev.meanwhile.internal.platform.audit.AuditEntry;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class AuditController {
    private static final Instant END_OF_TIME = Instant.parse("9999-12-31T23:59:59Z");

    private final AuditLog log;

    AuditController(AuditLog log) {
        this.log = log;
    }

    @PostMapping(AuditEntry.PATH)
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void add(@RequestBody List<AuditEntry> entries) {
        entries.forEach(log::add);
    }

    @GetMapping("/admin/v1/audit")
    Page<AuditRecord> read(
            @RequestParam @Nullable String operator,
            @RequestParam @Nullable UUID player,
            @RequestParam @Nullable String service,
            @RequestParam @Nullable Instant since,
            @RequestParam @Nullable Instant until,
            @RequestParam(defaultValue = "true") boolean uploads,
            @RequestParam @Nullable UUID cursor,
            @RequestParam @Nullable Integer limit) {
        var filter = new AuditLog.Filter(
                TypedText.cleanOrNull(operator),
                player,
                TypedText.cleanOrNull(service),
                plausible(since),
                plausible(until),
                uploads);
        return log.read(filter, cursor, Page.limit(limit));
    }

    private static @Nullable Instant plausible(@Nullable Instant time) {
        if (time != null && (time.isBefore(Instant.EPOCH) || time.isAfter(END_OF_TIME))) {
            throw Problem.malformed("invalid_parameter", "since and until must be in the years 1970 to 9999.");
        }
        return time;
    }
}
