package dev.meanwhile.internal.account.audit;

import java.util.List;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.JpaSpecificationExecutor;

interface AuditRepository extends JpaRepository<AuditRecord, UUID>, JpaSpecificationExecutor<AuditRecord> {
    List<AuditRecord> findByPlayerIdOrderByAtAscPositionAsc(UUID playerId);
}
