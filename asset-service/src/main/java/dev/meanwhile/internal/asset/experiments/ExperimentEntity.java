package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.releases.Release;
import jakarta.persistence.CollectionTable;
import jakarta.persistence.ElementCollection;
import jakarta.persistence.Embeddable;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import jakarta.persistence.JoinColumn;
import jakarta.persistence.OrderColumn;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.ListIndexBase;
import org.jspecify.annotations.Nullable;

/** An experiment's definition as it is stored. Threads share {@link Experiment}, its immutable copy. */
@Entity
@Table(name = "experiment")
@DynamicUpdate
class ExperimentEntity {
    @Embeddable
    record Group(String name, double weight, @Nullable Long releaseId) {}

    @Id
    @GeneratedValue(strategy = GenerationType.IDENTITY)
    long id;

    String key;

    @Enumerated(EnumType.STRING)
    Experiment.Enroll enroll;

    double percent;

    @ElementCollection(fetch = FetchType.EAGER)
    @CollectionTable(name = "experiment_group", joinColumns = @JoinColumn(name = "experiment_id"))
    @OrderColumn(name = "number")
    List<Group> groups;

    @ElementCollection(fetch = FetchType.EAGER)
    @CollectionTable(name = "experiment_metric", joinColumns = @JoinColumn(name = "experiment_id"))
    @OrderColumn(name = "number")
    @ListIndexBase(1)
    List<Metric> metrics;

    Instant createdAt;

    @Nullable
    Instant startedAt;

    @Nullable
    Instant stoppedAt;

    @Nullable
    Instant endsAt;

    @Nullable
    String winnerGroup;

    @Nullable
    String winnerRelease;

    /** A draft that only its testers' history still needs. Its key is free. */
    boolean discarded;

    @SuppressWarnings("NullAway.Init")
    protected ExperimentEntity() {}

    ExperimentEntity(
            String key,
            Experiment.Enroll enroll,
            double percent,
            List<Group> groups,
            List<Metric> metrics,
            Instant now) {
        this.key = key;
        this.enroll = enroll;
        this.percent = percent;
        this.groups = new ArrayList<>(groups);
        this.metrics = new ArrayList<>(metrics);
        this.createdAt = now;
    }

    /** Does nothing if it has stopped already. */
    void stop(Instant now, Instant effective) {
        if (stoppedAt == null) {
            stoppedAt = now;
            endsAt = effective;
        }
    }

    Experiment snapshot(Map<Long, Release> releases) {
        return new Experiment(
                id,
                key,
                enroll,
                percent,
                groups.stream()
                        .map(group ->
                                new Experiment.Group(group.name(), group.weight(), releases.get(group.releaseId())))
                        .toList(),
                List.copyOf(metrics),
                createdAt,
                startedAt,
                stoppedAt,
                endsAt,
                winnerGroup == null ? null : new Experiment.Winner(winnerGroup, requireNonNull(winnerRelease)));
    }
}
