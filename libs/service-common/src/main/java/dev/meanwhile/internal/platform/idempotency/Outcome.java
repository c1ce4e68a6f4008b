package dev.meanwhile.internal.platform.idempotency;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Map;

/** The first result of a request: its JSON, or its problem. */
public record Outcome(boolean refused, byte[] body) {

    public static Outcome of(byte[] json) {
        return new Outcome(false, json);
    }

    public static Outcome of(Problem refusal) {
        return new Outcome(true, Json.STRICT.writeValueAsBytes(refusal.body()));
    }

    public byte[] orThrow() {
        if (refused) {
            throw Problem.fromBody(Json.STRICT.readValue(body, Map.class));
        }
        return body;
    }
}
