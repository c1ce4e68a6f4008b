package dev.meanwhile.internal.host.ownership;

import java.time.Duration;
import java.util.Optional;
import java.util.UUID;

/** The leases of a service's replicas. Death is judged by the store's clock alone, and frees a replica's worlds. */
public interface LeaseStore {

    record Load(int sockets, int worlds) {}

    void insert(UUID id, boolean draining);

    /** False if the replica has been taken for dead. */
    boolean renew(UUID id, boolean draining, Load load);

    void delete(UUID id);

    void deleteSilentFor(Duration lease);

    Load loadOfOthers(UUID id);

    /** The URL of another replica that takes new work and whose code can read this state. */
    Optional<String> another(UUID id, String type, int stateVersion);
}
