package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.InstalledPrograms;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The installed Prometheus, with the shipped configuration and alerts, scraping one platform each second. */
record Prometheus(Platform.Background server, Caller api) implements AutoCloseable {

    static Prometheus watching(Platform platform, Path folder) throws IOException {
        InstalledPrograms.require("prometheus");
        Path shipped = Platform.CHECKOUT.resolve("ops/prometheus");
        Files.copy(shipped.resolve("alerts.yml"), folder.resolve("alerts.yml"));
        Files.writeString(
                folder.resolve("local.yml"),
                Files.readString(shipped.resolve("local.yml"))
                        .replace("15s", "1s")
                        .replace("../../data", platform.data().toString()));
        String address = "127.0.0.1:" + RunningService.freePort();
        Path log = folder.resolve("log");
        var command = new ProcessBuilder(
                        "prometheus",
                        "--config.file=local.yml",
                        "--storage.tsdb.path=series",
                        "--web.listen-address=" + address)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        return new Prometheus(new Platform.Background(command.start(), log), new Caller("http://" + address));
    }

    /** The value of each series that a query gives, except those that are not numbers. */
    List<Double> values(String query) {
        return api.get("/api/v1/query?query=" + URLEncoder.encode(query, UTF_8))
                .ok()
                .at("/data/result")
                .valueStream()
                .map(series -> series.at("/value/1").asString())
                .filter(value -> !value.equals("NaN"))
                .map(Double::valueOf)
                .toList();
    }

    List<JsonNode> alerts() {
        return api.get("/api/v1/rules")
                .ok()
                .at("/data/groups")
                .valueStream()
                .flatMap(group -> group.path("rules").valueStream())
                .toList();
    }

    @Override
    public void close() {
        server.close();
    }
}
