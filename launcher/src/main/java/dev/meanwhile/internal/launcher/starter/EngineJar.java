package dev.meanwhile.internal.launcher.starter;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.meanwhile.engine.Game;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.JsonNode;

/**
 * The engine that this platform runs, with its libraries, as one jar. A project keeps it beside its sources, so it
 * builds on any machine and no Maven repository can hold an older copy.
 */
final class EngineJar {
    private static final Map<String, Class<?>> LIBRARIES = new TreeMap<>(Map.of(
            "meanwhile-engine", Game.class,
            "jackson-databind", JsonNode.class,
            "jackson-core", JsonParser.class,
            "jackson-annotations", JsonValue.class,
            "jspecify", Nullable.class));

    private EngineJar() {}

    static void write(Path jar) throws IOException {
        Path partial = jar.resolveSibling(jar.getFileName() + ".part");
        try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(partial)))) {
            for (var library : LIBRARIES.entrySet()) {
                Path source = sourceOf(library.getValue());
                try (FileSystem zip = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
                    copy(library.getKey(), zip == null ? source : zip.getPath("/"), out);
                }
            }
        }
        Files.move(partial, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void copy(String library, Path root, ZipOutputStream out) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '/');
                boolean licence = name.matches("META-INF/[^/]*(LICENSE|NOTICE)[^/]*");
                if (licence || !(name.startsWith("META-INF/") || name.equals("module-info.class"))) {
                    var entry = new ZipEntry(licence ? "META-INF/" + library + "/" + file.getFileName() : name);
                    // The same release gives the same bytes, so version control sees no change.
                    entry.setTimeLocal(LocalDate.of(2000, 1, 1).atStartOfDay());
                    out.putNextEntry(entry);
                    Files.copy(file, out);
                }
            }
        }
    }

    private static Path sourceOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
