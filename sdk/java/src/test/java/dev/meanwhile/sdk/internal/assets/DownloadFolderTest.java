package dev.meanwhile.sdk.internal.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DownloadFolderTest {
    @TempDir
    Path root;

    @Test
    void aFolderIsListedOnceHoweverManyOfItsFilesLeave() throws IOException {
        var listed = new ArrayList<Path>();
        var folder = new DownloadFolder(
                new Disk() {
                    @Override
                    public List<Path> entriesOf(Path parent) throws IOException {
                        listed.add(parent);
                        return super.entriesOf(parent);
                    }
                },
                root);
        var files = new HashMap<String, String>();
        for (int i = 0; i < 50; i++) {
            files.put("ui/icons/" + i, "icon");
        }
        install(folder, files);

        install(folder, Map.of());

        assertThat(listed).containsOnlyOnce(root.resolve("ui/icons"), root.resolve("ui"));
        assertThat(root.resolve("ui")).doesNotExist();
    }

    @Test
    void aDownloadThatTheUserHasReplacedIsNeverDeleted() throws IOException {
        var folder = new DownloadFolder(new Disk(), root);
        install(folder, Map.of("leaves", "old", "changes", "old", "untouched", "old"));
        assertThat(folder.intact()).hasSize(3);
        Files.writeString(root.resolve("leaves"), "my own");
        Files.writeString(root.resolve("changes"), "mine too");

        install(folder, Map.of("changes", "new"));

        assertThat(root.resolve("leaves")).hasContent("my own");
        assertThat(folder.find("leaves")).isEmpty();
        assertThat(root.resolve("untouched")).doesNotExist();
        assertThat(root.resolve("changes")).hasContent("new");
        try (Stream<Path> aside = Files.walk(root.resolve(".meanwhile/set-aside"))) {
            assertThat(aside.filter(Files::isRegularFile).findFirst().orElseThrow())
                    .hasContent("mine too");
        }
    }

    @Test
    void norIsOneThatWasReplacedAfterASwitchWasCutShort() throws IOException {
        install(new DownloadFolder(new Disk(), root), Map.of("logo", "old"));
        Disk failing = new Disk() {
            @Override
            public void delete(Path file) throws IOException {
                if (file.endsWith("logo")) {
                    throw new IOException("Killed");
                }
                super.delete(file);
            }
        };
        assertThatThrownBy(() -> install(new DownloadFolder(failing, root), Map.of()))
                .hasMessage("Killed");
        Files.writeString(root.resolve("logo"), "my own");

        new DownloadFolder(new Disk(), root).lock().close();

        assertThat(root.resolve("logo")).hasContent("my own");
    }

    private static void install(DownloadFolder folder, Map<String, String> texts) throws IOException {
        Closeable lock = folder.lock();
        try (lock) {
            var hashes = new HashMap<String, String>();
            for (var file : texts.entrySet()) {
                hashes.put(file.getKey(), Hashes.of(file.getValue()));
                Files.writeString(folder.staged(file.getKey(), Hashes.of(file.getValue())), file.getValue());
            }
            folder.switchTo(
                    new Installed("", "", "", List.of(), Map.of(), hashes, Map.of(), Set.of()), hashes.keySet());
        }
    }
}
