package dev.meanwhile.internal.asset.releases;

import jakarta.persistence.LockModeType;
import java.util.List;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.repository.Repository;

interface ShippedBuildRepository extends Repository<ShippedBuild, Long> {
    List<ShippedBuild> findByOrderByIdDesc();

    /** Of two at once, the second waits and then finds nothing. */
    @Lock(LockModeType.PESSIMISTIC_WRITE)
    long deleteByPlatformAndBuild(String platform, String build);
}
