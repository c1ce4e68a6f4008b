package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.internal.json.Json;
import java.util.Map;
import org.springframework.http.HttpMethod;

/** The results of an experiment with one metric of each kind, over 1,000,000 players and over 100,000. */
final class ExperimentBench {
    private ExperimentBench() {}

    public static void main(String[] args) {
        var report = new Report();
        try (var small = new AssetPlatform();
                var large = new AssetPlatform()) {
            report.growth(
                    "results, 1,000,000 players over 100,000",
                    3,
                    results(small, 100_000),
                    results(large, 1_000_000),
                    12);
        }
        report.exit();
    }

    private static Runnable results(AssetPlatform platform, int players) {
        platform.admin(HttpMethod.POST, "/experiments", Json.STRICT.readTree("""
                {"key": "prices", "enroll": "everyone", "groups": [{"name": "a", "weight": 1}, {"name": "b", "weight": 1}],
                 "metrics": [{"name": "bought", "event": "buy", "kind": "conversion"},
                             {"name": "spent", "event": "buy", "kind": "sum"},
                             {"name": "back", "event": "launch", "kind": "retention", "day": 7}]}"""));
        platform.admin(HttpMethod.POST, "/experiments/prices/start", Map.of());
        platform.database().sql("""
                        insert into enrolment
                        select id, lpad(to_hex(n), 32, '0')::uuid, n % 2, false, now() - n % 15 * interval '1 day',
                               array[n % 3, n % 101, n % 5]
                        from experiment, generate_series(1, ?) n""").param(players).update();
        platform.database().sql("vacuum analyze enrolment").update();
        return () -> {
            int counted = platform.get("/experiments/prices/results")
                    .at("/groups/1/players")
                    .asInt();
            if (counted != players / 2) {
                throw new IllegalStateException(counted + " players in a group, not " + players / 2);
            }
        };
    }
}
