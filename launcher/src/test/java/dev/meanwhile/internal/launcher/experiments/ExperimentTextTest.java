package dev.meanwhile.internal.launcher.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class ExperimentTextTest {
    @Test
    void resultsShowSharesAsPercentagesTheSequentialFiguresAndTheAlarm() {
        String text = ExperimentText.results(JsonMapper.shared().readTree("""
                {"groups": [{"name": "a", "players": 44700}, {"name": "b", "players": 40000}],
                 "sampleRatio": {"p": 1e-50, "alarm": true},
                 "metrics": [
                   {"name": "back", "kind": "retention", "comparisons": [{
                      "group": "b", "controlMean": 0.190201, "mean": 0.182, "difference": -0.008201, "p": 0.001554,
                      "sequential": {"interval": [-0.0168, 0.0004], "p": 0.08331}, "verdict": "undecided"}]},
                   {"name": "spent", "kind": "sum", "comparisons": [{
                      "group": "b", "controlMean": 1250.0, "mean": null, "difference": null, "p": null,
                      "sequential": {"interval": null, "p": null}, "verdict": "undecided"}]}]}"""));

        assertThat(text.replaceAll(" +", " "))
                .contains("a 44700", "ALARM", "(p < 0.0001)")
                .contains("back b 19.02% 18.2% -0.8201% -1.68% to 0.04% 0.0833 undecided")
                .contains("spent b 1250 - - - - undecided");
    }
}
