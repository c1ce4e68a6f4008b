package dev.meanwhile.internal.asset.experiments;

import java.util.List;
import java.util.Optional;
import org.springframework.data.domain.Limit;
import org.springframework.data.jpa.repository.JpaRepository;

interface ExperimentRepository extends JpaRepository<ExperimentEntity, Long> {
    Optional<ExperimentEntity> findByKeyAndDiscardedFalse(String key);

    List<ExperimentEntity> findByStoppedAtIsNullOrderById();

    List<ExperimentEntity> findByIdLessThanAndDiscardedFalseOrderByIdDesc(long id, Limit limit);
}
