package dev.meanwhile.internal.bench;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import tools.jackson.databind.JsonNode;

/** What bots saw of a server's frames, and what those cost it, round by round. */
record Frames(List<Round> rounds) {
    record Round(JsonNode seen, Map<String, Duration> cpuBefore, Map<String, Duration> cpuAfter) {
        double cpuMicros(String server) {
            return requireNonNull(cpuAfter.get(server))
                            .minus(cpuBefore.get(server))
                            .toNanos()
                    / 1e3;
        }

        double figure(String pointer) {
            return seen.at(pointer).asDouble();
        }
    }

    /** Of all servers that were measured. */
    double[] cpuMicrosEach() {
        return each(round ->
                round.cpuAfter().keySet().stream().mapToDouble(round::cpuMicros).sum() / round.figure("/frames"));
    }

    double[] cpuMicrosEach(String server) {
        return each(round -> round.cpuMicros(server) / round.figure("/frames"));
    }

    double[] gapP99() {
        return each(round -> round.figure("/frameGaps/p99"));
    }

    double[] perSecond() {
        return each(round -> round.figure("/frames") / round.figure("/seconds"));
    }

    int bytesEach() {
        return (int) Report.median(each(round -> round.figure("/frameBytes") / round.figure("/frames")));
    }

    int kindsOfError() {
        return rounds.stream()
                .mapToInt(round -> round.seen().get("errors").size())
                .sum();
    }

    private double[] each(ToDoubleFunction<Round> figure) {
        return rounds.stream().mapToDouble(figure).toArray();
    }
}
