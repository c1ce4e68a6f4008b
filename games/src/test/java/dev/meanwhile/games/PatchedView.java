package dev.meanwhile.games;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.io.StringReader;
import java.util.List;

/** A client's view, kept with a merge-patch library that shares no code with the engine. */
public final class PatchedView {

    private static final JsonProvider PARSSON = JsonProvider.provider();

    private final TestPlayer client;
    private JsonValue view = JsonValue.NULL;
    private int framesRead;
    private int patches;

    public PatchedView(TestPlayer client) {
        this.client = client;
    }

    public void assertMatches(TestRoom room) {
        List<String> frames = client.frames();
        for (; framesRead < frames.size(); framesRead++) {
            JsonObject frame = parse(frames.get(framesRead));
            if (frame.containsKey("view")) {
                view = frame.get("view");
            } else if (frame.containsKey("patch")) {
                view = PARSSON.createMergePatch(frame.get("patch")).apply(view);
                patches++;
            }
        }
        assertThat(view).isEqualTo(parse(room.view().toString()));
    }

    public int patches() {
        return patches;
    }

    private static JsonObject parse(String json) {
        try (var reader = PARSSON.createReader(new StringReader(json))) {
            return reader.readObject();
        }
    }
}
