package dev.meanwhile.internal.account.operators;

import jakarta.persistence.LockModeType;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface ApiKeyRepository extends JpaRepository<ApiKey, String> {
    /** Of two at once, the second waits and then finds nothing. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    long deleteByName(String name);
}
