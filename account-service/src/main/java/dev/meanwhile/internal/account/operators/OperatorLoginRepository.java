package dev.meanwhile.internal.account.operators;

import jakarta.persistence.LockModeType;
import java.util.Optional;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;

interface OperatorLoginRepository extends JpaRepository<OperatorLogin, String> {
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    Optional<OperatorLogin> findForUpdateByName(String name);
}
