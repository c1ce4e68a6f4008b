package dev.meanwhile.internal.asset.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.releases.PlayerHash;
import dev.meanwhile.internal.asset.statistics.SampleRatio;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;

class AssignmentTest {
    /** Ids that differ in few bits are the hardest case for the draw. */
    private static final List<Session> PLAYERS = LongStream.range(0, 30_000)
            .mapToObj(number -> new Session(new UUID(7, number), new UUID(0, 0), Instant.EPOCH))
            .toList();

    @Test
    void theGroupsOfASmallShareFollowTheirWeights() {
        Experiment experiment = running("prices", 10, 1, 1, 2);
        long[] sizes = new long[3];

        PLAYERS.stream()
                .filter(player -> experiment.admits(player.playerId(), player.accountCreatedAt()))
                .forEach(player -> sizes[experiment.groupFor(player.playerId())]++);

        assertThat(LongStream.of(sizes).sum()).isBetween(2800L, 3200L);
        assertThat(SampleRatio.of(new double[] {1, 1, 2}, sizes).p()).isGreaterThan(0.01);
    }

    @Test
    void groupsAreIndependentOfOtherExperimentsAndOfRollouts() {
        Experiment first = running("prices", 100, 1, 1);
        Experiment second = running("prices2", 100, 1, 1);
        PlayerHash rollout = PlayerHash.of("rollout/prices");
        long[][] byExperiment = new long[2][2];
        long[][] byRollout = new long[2][2];

        for (Session player : PLAYERS) {
            int group = first.groupFor(player.playerId());
            byExperiment[group][second.groupFor(player.playerId())]++;
            byRollout[group][rollout.isWithin(50, player.playerId()) ? 0 : 1]++;
        }

        assertThat(ChiSquareTest.withDefaults().test(byExperiment).getPValue()).isGreaterThan(0.01);
        assertThat(ChiSquareTest.withDefaults().test(byRollout).getPValue()).isGreaterThan(0.01);
    }

    @Test
    void theDrawIsTheSameInEveryVersion() {
        assertThat(PlayerHash.of("rollout/logo").place(new UUID(1, 2))).isEqualTo(0.1684734754301377);
    }

    private static Experiment running(String key, double percent, double... weights) {
        List<Experiment.Group> groups = DoubleStream.of(weights)
                .mapToObj(weight -> new Experiment.Group("any", weight, null))
                .toList();
        return new Experiment(
                1,
                key,
                Experiment.Enroll.EVERYONE,
                percent,
                groups,
                List.of(),
                Instant.EPOCH,
                Instant.EPOCH,
                null,
                null,
                null);
    }
}
