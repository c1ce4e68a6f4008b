package dev.meanwhile.internal.account.audit;

import dev.meanwhile.internal.platform.audit.AuditEntry;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.web.Page;
import jakarta.persistence.criteria.CriteriaBuilder;
import jakarta.persistence.criteria.From;
import jakarta.persistence.criteria.Predicate;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.data.domain.Sort;
import org.springframework.data.jpa.domain.Specification;
import org.springframework.stereotype.Component;

@Component
class AuditLog implements PlayerData {
    /** Null leaves a condition out. */
    record Filter(
            @Nullable String operator,
            @Nullable UUID player,
            @Nullable String service,
            @Nullable Instant since,
            @Nullable Instant until,
            boolean uploads) {

        Predicate matches(From<?, AuditRecord> entry, CriteriaBuilder is) {
            var all = new ArrayList<Predicate>();
            if (operator != null) {
                all.add(is.equal(entry.get("operator"), operator));
            }
            if (player != null) {
                all.add(is.equal(entry.get("playerId"), player));
            }
            if (service != null) {
                all.add(is.equal(entry.get("service"), service));
            }
            if (since != null) {
                all.add(is.greaterThanOrEqualTo(entry.get("at"), since));
            }
            if (until != null) {
                all.add(is.lessThan(entry.get("at"), until));
            }
            if (!uploads) {
                // A literal, so that PostgreSQL sees that its partial index fits.
                all.add(is.notLike(entry.get("route"), is.literal(UPLOADS)));
            }
            return is.and(all);
        }
    }

    /** What a player is told: not who did it. */
    private record Action(
            Instant at,
            String method,
            String route,
            @Nullable String reason) {}

    /** A release of a thousand files is a thousand uploads, and none changes anything until it is published. */
    private static final String UPLOADS = "/admin/v1/blobs/%";

    private static final Sort NEWEST_FIRST = Sort.by("at", "position").descending();

    private final AuditRepository entries;

    AuditLog(AuditRepository entries) {
        this.entries = entries;
    }

    /** Refuses nothing, since the write has happened; and the same entry twice is one. Call it outside a transaction. */
    void add(AuditEntry entry) {
        try {
            entries.saveAndFlush(new AuditRecord(entry));
        } catch (DataIntegrityViolationException e) {
            if (!entries.existsById(entry.id())) {
                throw e;
            }
        }
    }

    Page<AuditRecord> read(Filter filter, @Nullable UUID after, int limit) {
        Specification<AuditRecord> wanted = (entry, query, is) -> filter.matches(entry, is);
        List<AuditRecord> found = entries.findBy(
                after == null ? wanted : wanted.and(olderThan(after)),
                query -> query.sortBy(NEWEST_FIRST).limit(limit + 1).all());
        return Page.of(found, limit, AuditRecord::getId);
    }

    @Override
    public String section() {
        return "operatorActions";
    }

    @Override
    public Object export(UUID playerId) {
        return entries.findByPlayerIdOrderByAtAscPositionAsc(playerId).stream()
                .map(entry -> new Action(entry.at, entry.method, entry.route, entry.reason))
                .toList();
    }

    /** Who did what, when and why remains, under an id that no longer leads to anyone. */
    @Override
    public void erase(UUID playerId) {
        List<AuditRecord> about = entries.findByPlayerIdOrderByAtAscPositionAsc(playerId);
        about.forEach(entry -> entry.details = null);
        entries.saveAllAndFlush(about);
    }

    private Specification<AuditRecord> olderThan(UUID id) {
        AuditRecord last = entries.findById(id).orElse(null);
        return (entry, query, is) -> last == null
                ? is.disjunction()
                : is.and(
                        is.lessThanOrEqualTo(entry.get("at"), last.at),
                        is.or(
                                is.lessThan(entry.get("at"), last.at),
                                is.lessThan(entry.get("position"), last.position)));
    }
}
