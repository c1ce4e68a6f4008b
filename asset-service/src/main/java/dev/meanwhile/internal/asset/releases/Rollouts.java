package dev.meanwhile.internal.asset.releases;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Appends to the history of who gets a release. */
@Component
public class Rollouts implements PlayerData {
    /** @param at null, or a time in the past, for now */
    public record Change(
            double percent,
            @Nullable Set<UUID> players,

            @Nullable Instant at,

            @Nullable Boolean force,
            @Nullable String reason)
            implements Audited {}

    /** @param warnings what the change did that its author may not expect */
    public record Applied(List<String> warnings) {}

    /** Raised with the timeline locked, when more players are to get a release. A listener objects by throwing. */
    public record Widening(Release release) {}

    private static final int FURTHEST_DAYS = 1000;

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Releases releases;
    private final ReleaseSettings settings;
    private final ApplicationEventPublisher events;

    Rollouts(
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Releases releases,
            ReleaseSettings settings,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.timeline = timeline;
        this.releases = releases;
        this.settings = settings;
        this.events = events;
    }

    /** Keeps the schedule, unless the change is a rollback or is for the very time of a scheduled one. */
    public Applied set(String name, Change change) {
        check(change);
        return timeline.reviseAudience(() -> {
            Release release = releases.require(name);
            Rollout proposed = rollout(change);
            Rollout replaced = release.rolloutForDevices(proposed.scheduled() ? proposed.at() : clock.instant());
            if (!Boolean.TRUE.equals(change.force()) && proposed.goesBeyond(replaced)) {
                events.publishEvent(new Widening(release));
            }
            announce(release, proposed);
            // Anew, since the checks above have used up some of the lead.
            List<Rollout> cancelled = insert(release, rollout(change));
            return new Applied(warnings(change, proposed, cancelled));
        });
    }

    @Override
    public String section() {
        return "namedInReleases";
    }

    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("""
                        select distinct name from release join rollout on release_id = release.id
                        where ? = any(players) order by name""").param(playerId).query(String.class).list();
    }

    @Override
    public void erase(UUID playerId) {
        timeline.forget(playerId);
        boolean named = jdbc.sql("select exists (select from rollout where ? = any(players))")
                .param(playerId)
                .query(Boolean.class)
                .single();
        if (named) {
            timeline.revise(
                    () -> jdbc.sql("update rollout set players = array_remove(players, ?) where ? = any(players)")
                            .params(playerId, playerId)
                            .update());
        }
    }

    private void check(Change change) {
        PlayerHash.checkPercent(change.percent());
        if (change.players() != null && change.players().size() > settings.namedPlayers()) {
            throw Problem.invalid(
                    "too_many_players", "A rollout can name " + settings.namedPlayers() + " players at most.");
        }
        if (change.at() != null && change.at().isAfter(clock.instant().plus(Duration.ofDays(FURTHEST_DAYS)))) {
            throw Problem.invalid("invalid_time", "A rollout can be set " + FURTHEST_DAYS + " days ahead at most.");
        }
    }

    /** An entry overrides all that were due from its time on, so those that still hold are appended again. */
    private List<Rollout> insert(Release release, Rollout rollout) {
        List<Rollout> schedule = release.scheduled(clock.instant());
        append(release, rollout);
        if (rollout.isRollback()) {
            return schedule;
        }
        List<Rollout> replaced = schedule.stream()
                .filter(entry -> rollout.scheduled() && entry.at().equals(rollout.at()))
                .toList();
        if (rollout.scheduled() && schedule.size() - replaced.size() >= settings.scheduledRollouts()) {
            throw Problem.invalid(
                    "schedule_full",
                    "A release can have " + settings.scheduledRollouts() + " rollouts scheduled at most.");
        }
        schedule.stream()
                .filter(entry -> !rollout.scheduled() || entry.at().isAfter(rollout.at()))
                .forEach(entry -> append(release, entry));
        return replaced;
    }

    private static List<String> warnings(Change change, Rollout rollout, List<Rollout> cancelled) {
        var warnings = new ArrayList<String>();
        if (change.at() != null && !rollout.scheduled()) {
            warnings.add(change.at() + " is in the past, so the change has taken effect now.");
        }
        if (!cancelled.isEmpty()) {
            String what = cancelled.stream()
                    .map(entry -> entry.audience() + " from " + entry.at())
                    .collect(Collectors.joining(", then "));
            warnings.add((rollout.isRollback() ? "The rollback cancelled" : "This replaced") + " what was scheduled: "
                    + what + ".");
        }
        return warnings;
    }

    private Rollout rollout(Change change) {
        Instant soonest = timeline.nextInstant();
        Instant asked = requireNonNullElse(change.at(), Instant.EPOCH).truncatedTo(ChronoUnit.MICROS);
        return new Rollout(
                change.percent(),
                requireNonNullElse(change.players(), Set.of()),
                asked.isAfter(soonest) ? asked : soonest,
                asked.isAfter(clock.instant()));
    }

    private void append(Release release, Rollout rollout) {
        jdbc.sql("insert into rollout (release_id, percent, players, at, scheduled) values (?, ?, ?::uuid[], ?, ?)")
                .params(
                        release.id(),
                        rollout.percent(),
                        rollout.players().stream().map(UUID::toString).toArray(String[]::new),
                        Timestamp.from(rollout.at()),
                        rollout.scheduled())
                .update();
    }

    /** A developer's edit for their own devices must not make every loaded city ask for its rules again. */
    private void announce(Release release, Rollout proposed) {
        if (release.serverFiles().isEmpty()) {
            return;
        }
        List<Rollout> all =
                Stream.concat(release.rollouts().stream(), Stream.of(proposed)).toList();
        if (all.stream().anyMatch(rollout -> rollout.percent() > 0)) {
            timeline.announce(null);
        } else {
            all.stream()
                    .flatMap(rollout -> rollout.players().stream())
                    .distinct()
                    .forEach(timeline::announce);
        }
    }
}
