package dev.meanwhile.internal.account.operators;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.jpa.AssignedIdEntity;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;

@Entity
class OperatorLogin extends AssignedIdEntity<String> {
    @Id
    String name;

    @Enumerated(EnumType.STRING)
    Role role;

    String passwordHash;
    Instant createdAt;

    @SuppressWarnings("NullAway.Init")
    protected OperatorLogin() {}

    OperatorLogin(String name, Role role, String passwordHash, Instant createdAt) {
        this.name = name;
        this.role = role;
        this.passwordHash = passwordHash;
        this.createdAt = createdAt;
    }

    @Override
    public String getId() {
        return name;
    }
}
