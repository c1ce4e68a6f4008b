package dev.meanwhile.internal.launcher.starter;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.meanwhile.engine.Game;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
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
 * builds on any machine and no Maven repository can hold an older copy. The engine's sources lie beside its classes,
 * since Maven has no way to attach them to such a jar.
 */
final class EngineJar {
    private static final String JAVADOC = "meanwhile-engine-javadoc.jar";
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
                copy(library.getKey(), sourceOf(library.getValue()), "", out);
            }
            copy("meanwhile-engine", sourceOf(EngineJar.class), "engine-sources", out);
        }
        Files.move(partial, jar, StandardCopyOption.ATOMIC_MOVE);
        writeJavadoc(jar.resolveSibling(JAVADOC));
    }

    /** Javadoc is made when the engine is packaged, so a launcher that was only compiled has none. */
    private static void writeJavadoc(Path file) throws IOException {
        try (InputStream javadoc = EngineJar.class.getResourceAsStream("/" + JAVADOC)) {
            if (javadoc != null) {
                Files.copy(javadoc, file, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    private static void copy(String library, Path jarOrFolder, String below, ZipOutputStream out) throws IOException {
        try (FileSystem zip = Files.isDirectory(jarOrFolder) ? null : FileSystems.newFileSystem(jarOrFolder)) {
            copyTree(library, (zip == null ? jarOrFolder : zip.getPath("/")).resolve(below), out);
        }
    }

    private static void copyTree(String library, Path root, ZipOutputStream out) throws IOException {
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
