package dev.meanwhile.internal.account.audit;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonRawValue;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.audit.AuditEntry;
import dev.meanwhile.internal.platform.jpa.AssignedIdEntity;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.hibernate.annotations.Formula;
import org.jspecify.annotations.Nullable;

/** An entry as the log keeps it, and as operators read it. */
@Entity
@Table(name = "audit_entry")
@JsonAutoDetect(fieldVisibility = JsonAutoDetect.Visibility.NON_PRIVATE)
@JsonIgnoreProperties({"position", "new"})
class AuditRecord extends AssignedIdEntity<UUID> {
    @Id
    UUID id;

    /** The order of arrival, among entries of the same instant. */
    @Column(insertable = false, updatable = false)
    long position;

    Instant at;
    String operator;
    String service;
    String method;
    String route;

    @Nullable
    UUID playerId;

    @Formula("(select p.name from player p where p.id = player_id)")
    @Nullable
    String playerName;

    @Nullable
    String reason;

    @JsonRawValue
    @Nullable
    String details;

    String requestId;

    @SuppressWarnings("NullAway.Init")
    protected AuditRecord() {}

    AuditRecord(AuditEntry entry) {
        id = entry.id();
        at = entry.at();
        operator = entry.operator();
        service = entry.service();
        method = entry.method();
        route = entry.route();
        playerId = entry.playerId();
        reason = entry.reason() == null ? null : entry.reason().replace('\0', ' ');
        details = entry.details() == null ? null : Json.STRICT.writeValueAsString(entry.details());
        requestId = entry.requestId();
    }

    @Override
    public UUID getId() {
        return id;
    }
}
