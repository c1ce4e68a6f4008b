package dev.meanwhile.internal.platform.jpa;

import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.PostLoad;
import jakarta.persistence.PostPersist;
import jakarta.persistence.Transient;
import org.springframework.data.domain.Persistable;

/** An entity whose id is given, not generated. Saving a new one fails if the id is taken, where a merge would overwrite. */
@MappedSuperclass
public abstract class AssignedIdEntity<I> implements Persistable<I> {
    @Transient
    private boolean stored;

    @Override
    public boolean isNew() {
        return !stored;
    }

    @PostLoad
    @PostPersist
    protected void markStored() {
        stored = true;
    }
}
