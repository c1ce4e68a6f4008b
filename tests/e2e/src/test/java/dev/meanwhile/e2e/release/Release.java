package dev.meanwhile.e2e.release;

import dev.meanwhile.e2e.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What {@link RecordRelease} kept of a release, in {@code tests/e2e/releases/VERSION}. It is never changed afterwards. */
record Release(Path folder) {
    private static final Path ALL =
            Platform.CHECKOUT.resolve("tests/e2e/releases").toAbsolutePath();

    /** The ids in the backup, and what the release answered to each GET, by path, just before it was made. */
    record Notes(Instant at, String ann, JsonNode bob, String airline, String cards, Map<String, JsonNode> answers) {}

    static Release of(String version) {
        return new Release(ALL.resolve(version));
    }

    static List<Release> all() throws IOException {
        try (var folders = Files.list(ALL)) {
            return folders.sorted().map(Release::new).toList();
        }
    }

    Path javaApi() {
        return folder.resolve("java-api.txt");
    }

    Path backup() {
        return folder.resolve("backup.zip");
    }

    /** The games in {@code examples}, compiled against that release's engine. */
    Path games() {
        return folder.resolve("examples.jar");
    }

    /** The Java SDK's folder on Ann's device. */
    Path device() {
        return folder.resolve("device");
    }

    Path offlineSave() {
        return folder.resolve("airline.sav");
    }

    Path notesFile() {
        return folder.resolve("notes.json");
    }

    Notes notes() {
        return JsonMapper.shared().readValue(notesFile(), Notes.class);
    }

    @Override
    public String toString() {
        return folder.getFileName().toString();
    }
}
