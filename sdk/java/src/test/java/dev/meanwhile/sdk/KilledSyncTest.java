package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.assets.AssetFiles;
import dev.meanwhile.sdk.internal.assets.Sync;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Copies the folder before each change that a sync makes to it. Each copy is what a kill at that point would leave. */
class KilledSyncTest {
    private static final String LONG = "0123456789abcdef".repeat(5_000);
    private static final Map<String, String> OLD = Map.of(
            "kept", "kept", "changed", "old", "patched", LONG, "removed", "gone", "renamed", "moves", "a", "file",
            "b/c", "in b");
    private static final Map<String, String> NEW = Map.of(
            "kept",
            "kept",
            "changed",
            "new",
            "patched",
            LONG + "!",
            "added",
            "x" + LONG,
            "Renamed2",
            "moves",
            "a/b",
            "in a",
            "b",
            "file");

    @AutoClose
    final FakeServer server = new FakeServer();

    final FakeAssets service = new FakeAssets(server);
    final List<Path> kills = new ArrayList<>();

    @TempDir
    Path temp;

    @Test
    void aKillAtAnyPointLeavesOneWholeReleaseAndTheNextSyncFinishes() throws IOException {
        Path device = temp.resolve("device");
        var session = new Session(new Http(server.url(), Duration.ZERO), temp.resolve("session"), null);
        session.resumeOrCreate(new JsonObject());
        service.serve(OLD);
        launch(session, new Disk(), device).sync();
        service.serve(NEW);
        service.offerPatch(LONG, LONG + "!");

        launch(session, new CopyingDisk(device), device).sync();

        var found = new ArrayList<Map<String, String>>();
        for (Path killed : kills) {
            Assets relaunched = launch(session, new Disk(), killed);
            found.add(seenBy(relaunched));
            relaunched.sync();
            assertThat(seenBy(relaunched)).as(killed.toString()).isEqualTo(NEW);
            assertThat(onDisk(killed)).as(killed.toString()).isEqualTo(NEW);
            assertThat(killed.resolve(".meanwhile/staging")).isEmptyDirectory();
            assertThat(killed.resolve(".meanwhile/set-aside")).doesNotExist();
        }
        int switchedAt = found.indexOf(NEW);
        assertThat(found.subList(0, switchedAt)).hasSizeGreaterThan(15).containsOnly(OLD);
        assertThat(found.subList(switchedAt, found.size()))
                .hasSizeGreaterThan(15)
                .containsOnly(NEW);
    }

    private static Assets launch(Session session, Disk disk, Path folder) {
        return new Assets(
                session, disk, folder, new Sync.Build("ios", "1", List.of()), ShippedFiles.none(), update -> {});
    }

    private static Map<String, String> seenBy(Assets assets) throws IOException {
        var seen = new HashMap<String, String>();
        for (String path :
                Stream.concat(OLD.keySet().stream(), NEW.keySet().stream()).toList()) {
            if (assets.downloaded(path).isPresent()) {
                seen.put(path, new String(assets.read(path), UTF_8));
            }
        }
        return seen;
    }

    private static Map<String, String> onDisk(Path folder) throws IOException {
        var files = new HashMap<String, String>();
        for (var file : AssetFiles.in(folder).entrySet()) {
            files.put(file.getKey(), Files.readString(file.getValue()));
        }
        return files;
    }

    private final class CopyingDisk extends Disk {
        private final Path device;

        CopyingDisk(Path device) {
            this.device = device;
        }

        @Override
        public synchronized OutputStream append(Path file) throws IOException {
            copy();
            return new FilterOutputStream(super.append(file)) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    synchronized (CopyingDisk.this) {
                        out.write(bytes, offset, length / 2);
                        copy();
                        out.write(bytes, offset + length / 2, length - length / 2);
                    }
                }
            };
        }

        @Override
        public synchronized void move(Path from, Path to) throws IOException {
            copy();
            super.move(from, to);
        }

        @Override
        public synchronized void delete(Path file) throws IOException {
            copy();
            super.delete(file);
        }

        private void copy() throws IOException {
            Path copy = temp.resolve("kill-" + kills.size());
            try (Stream<Path> all = Files.walk(device)) {
                for (Path each : all.toList()) {
                    Files.copy(each, copy.resolve(device.relativize(each)));
                }
            }
            kills.add(copy);
        }
    }
}
