package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.jpa.AssignedIdEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
class ApiKey extends AssignedIdEntity<String> {
    @Id
    String name;

    @Enumerated(EnumType.STRING)
    Role role;

    String hash;
    String createdBy;
    Instant createdAt;

    @Nullable
    Instant lastUsedAt;

    @SuppressWarnings("NullAway.Init")
    protected ApiKey() {}

    ApiKey(String name, Role role, String hash, String createdBy, Instant createdAt) {
        this.name = name;
        this.role = role;
        this.hash = hash;
        this.createdBy = createdBy;
        this.createdAt = createdAt;
    }

    @Override
    public String getId() {
        return name;
    }
}
