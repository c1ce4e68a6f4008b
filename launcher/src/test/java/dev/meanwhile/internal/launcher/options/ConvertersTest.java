package dev.meanwhile.internal.launcher.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.MeanwhileCommand;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertersTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "2026-03-01T14:00Z",
                "2026-03-01t14:00:00.000z",
                "2026-03-01 14:00:00 utc",
                " 2026-03-01 15:00 +01:00",
                "2026-03-01 15:00:00+01",
                "2026-03-01 15:00 +0100",
                "2026-03-01 19:30 GMT+5:30",
                "2026/3/1 9:00 UTC-5",
                "2026-03-01, 3pm Europe/Berlin",
                "2026-03-01 9:00\u202fAM America/New_York\u200b"
            })
    void aTimeMayBeSpelledAsLogsAndPeopleDo(String time) {
        assertThat(new InstantConverter().convert(time)).isEqualTo("2026-03-01T14:00:00Z");
    }

    @ParameterizedTest
    @CsvSource({
        "2026-03-01 14:00, has no zone",
        "2026-03-01, a time and a zone",
        "01/03/2026 14:00Z, year first",
        "'', a time and a zone",
        "2026-02-30 14:00Z, no such date",
        "2026-03-01 14:00 CST, write the zone as",
        "2026-03-01 14:00 Europe/Nowhere, write the zone as",
        "2026-10-25 02:30 Europe/Berlin, the clocks change",
        "2026-03-29 02:30 Europe/Berlin, the clocks change"
    })
    void aTimeThatCouldMeanTwoThingsOrNoneIsRefused(String time, String cause) {
        assertThatThrownBy(() -> new InstantConverter().convert(time)).hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"90, 90", "45m, 2700", "1D12h, 129600", "1 hour 30 mins, 5400", "'2 weeks, 1 day', 1296000"})
    void aLengthOfTimeMayBeSpelledOut(String length, long seconds) {
        assertThat(new DurationConverter().convert(length)).isEqualTo(seconds);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1h30", "1:30", "1 month", "500ms", "-5m"})
    void anUnclearLengthOfTimeIsRefused(String length) {
        assertThatThrownBy(() -> new DurationConverter().convert(length)).hasMessageContaining("write a time like");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "assets rollout sale --percent 5% --at | 2030-01-01 10:00 | \"2030-01-01 10:00 UTC\"",
                "repair start --slot career --restore-before | 2030-01-01 10:00 | has no zone",
                "players ban ann --reason cheating --for | 7 | needs a unit",
                "load pong --seconds | soon | write a time like",
                "experiments share sale --percent | half | not a share"
            })
    void anOptionThatCannotBeReadIsOneSentence(String command, String value, String advice) {
        var err = new StringWriter();

        int exitCode = MeanwhileCommand.commandLine()
                .setErr(new PrintWriter(err))
                .execute((command.replace(' ', '|') + "|" + value).split("\\|"));

        assertThat(err.toString()).hasLineCount(1).contains(advice).doesNotContain("Exception");
        assertThat(exitCode).isEqualTo(Failure.USAGE);
    }
}
