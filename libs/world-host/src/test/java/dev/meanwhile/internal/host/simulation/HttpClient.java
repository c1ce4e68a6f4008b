package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.util.UUID;
import tools.jackson.databind.json.JsonMapper;

/** Sends a city one command at a time, each under its own idempotency key until it is answered. */
final class HttpClient extends Client {
    private final UUID city;

    HttpClient(Cluster cluster, UUID playerId, UUID city) {
        super(cluster, playerId);
        this.city = city;
    }

    @Override
    void start() {
        afterThinking(() -> send(newCommand(city)));
    }

    private void send(History.Command command) {
        var key = new IdempotencyKey(playerId.toString(), "key-" + command.entry, "hash");
        var request =
                new Input.Command(playerId.toString(), key, JsonMapper.shared().readTree(command.json()));
        cluster.request(
                command.toString(),
                replica -> replica.router().ask(city, request),
                answer -> {
                    cluster.history.shown(
                            city,
                            Logbook.entriesIn(
                                    JsonMapper.shared().readTree(answer).required("view")));
                    decided(command, true);
                    start();
                },
                problem -> {
                    if (problem.status() == 409) {
                        decided(command, false);
                        start();
                    } else {
                        soon(() -> send(command));
                    }
                });
    }
}
