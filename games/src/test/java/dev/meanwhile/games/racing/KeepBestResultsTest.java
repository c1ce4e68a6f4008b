package dev.meanwhile.games.racing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.meanwhile.engine.Repairer;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeepBestResultsTest {
    private static final Path EXAMPLE = Path.of("../examples/repairer");

    private final Repairer repairer = new KeepBestResults();

    @Test
    void aFullTableFailsEveryRaceUntilItIsRepaired() {
        var save = new RacingSave(0, List.of());
        for (int race = 0; race < RacingSave.TABLE_ROWS; race++) {
            save = save.afterRace(new RacingSave.Result(race % 2, 60_000 + Math.abs(race - 40)), 5);
        }
        RacingSave full = save;
        var next = new RacingSave.Result(7, 1);
        assertThatThrownBy(() -> full.afterRace(next, 5)).hasMessageContaining("100");

        byte[] repaired = repairer.repair(full.bytes());
        assertThat(RacingSave.read(repaired).afterRace(next, 5))
                .isEqualTo(new RacingSave(
                        505, List.of(new RacingSave.Result(0, 60_000), new RacingSave.Result(1, 60_001), next)));
        assertThat(repairer.repair(repaired)).isEqualTo(repaired);
    }

    @Test
    void aSaveWithRoomIsLeftAlone() {
        byte[] save = new RacingSave(1, List.of(new RacingSave.Result(1, 5), new RacingSave.Result(1, 4))).bytes();
        assertThat(repairer.repair(save)).isEqualTo(save);
    }

    @Test
    void whatCannotBeRepairedIsRefusedByClassAndProgram() throws Exception {
        List<RacingSave.Result> allDifferent = IntStream.range(0, RacingSave.TABLE_ROWS)
                .mapToObj(event -> new RacingSave.Result(event, 1))
                .toList();
        for (byte[] save : List.of(new byte[3], new byte[611], new RacingSave(0, allDifferent).bytes())) {
            assertThatThrownBy(() -> repairer.repair(save)).isInstanceOf(IllegalArgumentException.class);
            assertThat(runProgram(save, 1)).isEmpty();
        }
    }

    @Test
    void theProgramGivesTheSameBytesAsTheClass() throws Exception {
        byte[] full = Files.readAllBytes(EXAMPLE.resolve("full.sav"));
        byte[] repaired = runProgram(full, 0);
        assertThat(repaired).isEqualTo(repairer.repair(full)).isNotEqualTo(full);
        assertThat(runProgram(repaired, 0)).isEqualTo(repaired);
    }

    private static byte[] runProgram(byte[] save, int expectedStatus) throws Exception {
        boolean found =
                new ProcessBuilder("sh", "-c", "command -v python3").start().waitFor() == 0;
        assumeTrue(found || System.getenv("CI") != null, "python3 is not installed");
        Process program =
                new ProcessBuilder(EXAMPLE.resolve("racing-results.py").toString()).start();
        try (OutputStream input = program.getOutputStream()) {
            input.write(save);
        }
        byte[] output = program.getInputStream().readAllBytes();
        assertThat(program.waitFor()).isEqualTo(expectedStatus);
        return output;
    }
}
