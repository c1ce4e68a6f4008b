package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.PlayerHash;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * @param groups the control first
 * @param endsAt when the stop takes effect for the server's rules
 * @param winner the group that was promoted last
 */
public record Experiment(
        long id,
        String key,
        Enroll enroll,
        double percent,
        List<Group> groups,
        List<Metric> metrics,
        Instant createdAt,
        @Nullable Instant startedAt,
        @Nullable Instant stoppedAt,
        @Nullable Instant endsAt,
        @Nullable Winner winner) {

    public enum Enroll {
        @JsonProperty("new-players")
        NEW_PLAYERS,
        EVERYONE
    }

    public enum State {
        DRAFT,
        RUNNING,
        STOPPED
    }

    public record Group(
            String name, double weight, @Nullable Release release) {}

    /** @param release the one that the group's files became */
    public record Winner(String group, String release) {}

    public State state() {
        if (stoppedAt != null) {
            return State.STOPPED;
        }
        return startedAt == null ? State.DRAFT : State.RUNNING;
    }

    boolean admits(UUID playerId, Instant accountCreatedAt) {
        return state() == State.RUNNING
                && (enroll == Enroll.EVERYONE || !accountCreatedAt.isBefore(requireNonNull(startedAt)))
                && PlayerHash.of("enrolment/" + key).isWithin(percent, playerId);
    }

    /** By a draw of its own, so that the groups of a small share are as even as those of a large one. */
    int groupFor(UUID player) {
        double place = PlayerHash.of("group/" + key).place(player)
                * groups.stream().mapToDouble(Group::weight).sum();
        for (int number = 0; number < groups.size() - 1; number++) {
            place -= groups.get(number).weight();
            if (place < 0) {
                return number;
            }
        }
        return groups.size() - 1;
    }

    int groupNumber(String name) {
        List<String> names = groups.stream().map(Group::name).toList();
        if (!names.contains(name)) {
            throw Problem.invalid(
                    "unknown_group",
                    key + " has no group " + Quoted.of(name) + "; it has " + String.join(", ", names) + ".");
        }
        return names.indexOf(name);
    }

    List<Release> releases() {
        return groups.stream().map(Group::release).filter(Objects::nonNull).toList();
    }

    boolean changesServerRules() {
        return releases().stream().anyMatch(release -> !release.serverFiles().isEmpty());
    }

    Experiment unlessStopped() {
        if (state() == State.STOPPED) {
            throw Problem.conflict("experiment_stopped", key + " has stopped for good. Draft another.");
        }
        return this;
    }
}
