package dev.meanwhile.internal.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ColumnsTest {
    @Test
    void textStandsLeftAndNumbersRightAndNoCellSteersTheTerminal() {
        String table = Columns.of(
                List.of(List.of("NAME", "COINS", ""), List.of("A\033[2J\nB", 7L, ""), List.of("%s", 1_250_000L, "")));

        assertThat(table.lines()).containsExactly("NAME         COINS", "A [2J B          7", "%s       1,250,000");
    }
}
