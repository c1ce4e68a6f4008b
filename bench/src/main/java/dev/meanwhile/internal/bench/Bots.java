package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code meanwhile load} on a core of its own, reporting round after round until it is closed. */
final class Bots implements AutoCloseable {
    static final int CORE = 1;
    private static final int ROUND_SECONDS = 10;

    private final List<Server> servers;
    private final Process process;
    private final BufferedReader lines;

    /** Returns when the bots and the servers to be measured have warmed up, and are pinned. */
    Bots(int port, List<Server> servers, int warmUpSeconds, List<String> arguments) throws IOException {
        this.servers = servers;
        // Builds the archive, if need be.
        Programs.outputOf(Programs.MEANWHILE, "--version");
        var command = new ArrayList<>(List.of(Programs.MEANWHILE, "load", "--json", "--url=127.0.0.1:" + port));
        command.addAll(List.of("--warm-up=" + warmUpSeconds, "--seconds=" + ROUND_SECONDS, "--rounds=1000"));
        command.addAll(arguments);
        process = Programs.start(Programs.forOneCore(command));
        lines = process.inputReader(UTF_8);
        next("Measuring");
        servers.forEach(server -> server.pin(0));
        Programs.pin(process.toHandle(), CORE);
    }

    /** Not for a load that fills a core, where PostgreSQL would starve. */
    void favour() {
        servers.forEach(Server::favour);
        Programs.favour(process.toHandle());
    }

    /** The next whole rounds. */
    Frames measure() throws IOException {
        while (lines.ready()) {
            lines.readLine();
        }
        next("{");
        var rounds = new ArrayList<Frames.Round>();
        for (Map<String, Duration> before = cpu(); rounds.size() < Rounds.COUNT; ) {
            JsonNode seen = JsonMapper.shared().readTree(next("{"));
            Map<String, Duration> after = cpu();
            rounds.add(new Frames.Round(seen, before, after));
            before = after;
        }
        return new Frames(rounds);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private Map<String, Duration> cpu() {
        return servers.stream().collect(Collectors.toMap(server -> server.name, Server::cpu));
    }

    private String next(String start) throws IOException {
        String last = "";
        for (String line = lines.readLine(); line != null; last = line, line = lines.readLine()) {
            if (line.startsWith(start)) {
                return line;
            }
        }
        throw new IllegalStateException("The bots failed: " + last);
    }
}
