package dev.meanwhile.internal.host.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** docs/operations/faults.md says how to run more seeds, and how to replay one. */
class SimulationTest {
    private static final Long REPLAYED = Long.getLong("simulation.seed");
    private static final long SEEDS = Long.getLong("simulation.seeds", 200);

    @Test
    @DisabledIfSystemProperty(named = "simulation.seed", matches = ".+")
    @Timeout(value = 1, unit = TimeUnit.HOURS)
    void everyPromiseHolds() {
        var faults = EnumSet.noneOf(Fault.class);
        var fates = new EnumMap<History.Fate, Long>(History.Fate.class);

        for (long seed = 0; seed < SEEDS; seed++) {
            History history = Simulation.run(seed);
            assertThat(history.findings())
                    .as("Replay it with -Dsimulation.seed=%d", seed)
                    .isEmpty();
            faults.addAll(history.faults());
            history.commands().forEach(command -> fates.merge(command.fate, 1L, Long::sum));
        }

        System.out.println(SEEDS + " seeds, and their commands: " + fates);
        assertThat(faults).containsExactly(Fault.values());
        assertThat(fates).containsOnlyKeys(History.Fate.values());
    }

    @Test
    @EnabledIfSystemProperty(named = "simulation.seed", matches = ".+")
    void replay() {
        History history = Simulation.run(REPLAYED);

        history.trace().forEach(System.out::println);
        assertThat(history.findings()).isEmpty();
    }

    @Test
    void aSeedDecidesAllThatHappens() {
        for (long seed = 0; seed < 3; seed++) {
            assertThat(Simulation.run(seed).trace())
                    .isEqualTo(Simulation.run(seed).trace())
                    .isNotEqualTo(Simulation.run(seed + 1).trace());
        }
    }
}
