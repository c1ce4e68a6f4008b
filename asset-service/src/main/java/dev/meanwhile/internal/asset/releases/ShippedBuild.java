package dev.meanwhile.internal.asset.releases;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A build of the game on one platform. Registering it is an upsert, so only SQL makes one. */
@Entity
@Table(name = "build")
class ShippedBuild {
    @Id
    long id;

    String platform;
    String build;
    int fileCount;
    Instant registeredAt;

    @SuppressWarnings("NullAway.Init")
    protected ShippedBuild() {}
}
