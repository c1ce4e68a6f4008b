package dev.meanwhile.internal.launcher.saves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JobOptionsTest {
    @ParameterizedTest
    @ValueSource(strings = {"2026-03-01T14:00Z", "2026-03-01 14:00:00 utc", " 2026-03-01 15:00 +01:00"})
    void aTimeMayBeSpelledAsLogsAndPeopleDo(String time) {
        assertThat(JobOptions.instant(time)).isEqualTo("2026-03-01T14:00:00Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"2026-03-01 14:00", "2026-03-01", "01/03/2026 14:00Z", ""})
    void aTimeThatCouldMeanTwoThingsIsRefused(String time) {
        assertThatThrownBy(() -> JobOptions.instant(time)).hasMessageContaining("zone");
    }
}
