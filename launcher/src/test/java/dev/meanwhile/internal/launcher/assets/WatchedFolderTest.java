package dev.meanwhile.internal.launcher.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.sdk.internal.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedFolderTest {
    @TempDir
    Path folder;

    @Test
    void skipsDotFilesAndLitterAndComposesNames() throws IOException {
        for (String path : List.of(
                ".git/config",
                "ui/.DS_Store",
                "ui/Thumbs.db",
                "Desktop.ini",
                "__MACOSX/a",
                "a.txt~",
                "~$b.xlsx",
                "ui/cafe\u0301.png")) {
            Files.createDirectories(folder.resolve(path).getParent());
            Files.writeString(folder.resolve(path), "x");
        }
        assertThat(new WatchedFolder(folder).look()).containsOnlyKeys("ui/caf\u00e9.png");
    }

    @Test
    void refusesANameThatTheLocaleCouldNotDecode() throws IOException {
        Files.writeString(folder.resolve((char) 0xFFFD + ".txt"), "x");
        assertThatThrownBy(new WatchedFolder(folder)::look).hasMessageContaining("UTF-8 locale");
    }

    @Test
    void seesAnEditThatKeepsTheSizeAndTheTime() throws IOException {
        Path file = Files.writeString(folder.resolve("logo"), "old");
        FileTime time = Files.getLastModifiedTime(file);
        var watched = new WatchedFolder(folder);
        watched.hashes(watched.look());

        // The system's own record of the change moves only every few milliseconds.
        await().untilAsserted(() -> {
            Files.setLastModifiedTime(Files.writeString(file, "new"), time);
            assertThat(watched.hashes(watched.look())).containsEntry("logo", Hashes.of("new"));
        });
    }
}
