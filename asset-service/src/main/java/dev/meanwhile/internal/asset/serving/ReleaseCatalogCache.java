package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.experiments.Experiments;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.timeline.Timeline;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** This replica's copy of the catalog. Each use checks the revision, so no replica ever answers from an old one. */
@Component
class ReleaseCatalogCache {
    private final Timeline timeline;
    private final Releases releases;
    private final Experiments experiments;
    private final TransactionTemplate snapshot;
    private final Lock loading = new ReentrantLock();
    private volatile ReleaseCatalog copy = ReleaseCatalog.of(-1, List.of(), List.of());

    ReleaseCatalogCache(
            Timeline timeline, Releases releases, Experiments experiments, PlatformTransactionManager transactions) {
        this.timeline = timeline;
        this.releases = releases;
        this.experiments = experiments;
        this.snapshot = new TransactionTemplate(transactions);
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        snapshot.setReadOnly(true);
    }

    ReleaseCatalog current() {
        ReleaseCatalog known = copy;
        long revision = timeline.revision();
        if (known.revision() == revision) {
            return known;
        }
        loading.lock();
        try {
            boolean loadedMeanwhile = copy.revision() != known.revision() && copy.revision() >= revision;
            if (!loadedMeanwhile) {
                copy = requireNonNull(snapshot.execute(
                        status -> ReleaseCatalog.of(timeline.revision(), releases.all(), experiments.all())));
            }
            return copy;
        } finally {
            loading.unlock();
        }
    }
}
