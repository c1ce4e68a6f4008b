package dev.meanwhile.games.town;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

final class Samples {
    static final long HOUR = 3600;
    static final long DAY = 24 * HOUR;
    static final long YEAR = 365 * DAY;

    static final String SHIPPED = resource("/assets/town/rules.json");

    static final String MINIMAL = """
            {"stocks": {"coins": {"start": 500, "cap": 100000}, "wheat": {"start": 0, "cap": 400}},
             "buildings": {"farm": {"cost": {"coins": 50}, "buildSeconds": 10, "perHour": {"wheat": 120, "coins": -6}}}}""";

    private Samples() {}

    static String resource(String path) {
        try (InputStream file = Samples.class.getResourceAsStream(path)) {
            return new String(file.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
