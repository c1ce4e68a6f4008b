package dev.meanwhile.internal.platform.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.internal.Catalog;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** A studio's jar. Each has a class loader of its own, so two jars may hold classes of the same name. */
record GameJar(File file, URLClassLoader loader, List<String> classNames) {
    private static final String DECLARATION = "META-INF/services/" + Game.class.getName();

    static GameJar open(File file) {
        try (var jar = new JarFile(file)) {
            JarEntry entry = jar.getJarEntry(DECLARATION);
            List<String> names = entry == null
                    ? List.of()
                    : namesIn(jar.getInputStream(entry).readAllBytes());
            if (names.isEmpty()) {
                throw new IllegalArgumentException(file + " holds no game: it names no class in " + DECLARATION);
            }
            URL[] path = {file.toURI().toURL()};
            return new GameJar(file, new URLClassLoader(path, Game.class.getClassLoader()), names);
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " is not a jar that can be read", e);
        }
    }

    /** What this jar declares. Its own code runs here, so anything may be thrown. */
    Catalog load() {
        Catalog catalog;
        try {
            catalog = Catalog.of(classNames.stream().map(this::instance).toList());
        } catch (RuntimeException | LinkageError e) {
            throw new IllegalArgumentException(file + " cannot be loaded: " + reason(e), e);
        }
        if (Stream.of(catalog.rooms(), catalog.cities(), catalog.repairers(), catalog.leaderboards())
                .allMatch(Map::isEmpty)) {
            throw new IllegalArgumentException(
                    file + " holds no game: it declares no room type, city type, repairer or leaderboard");
        }
        return catalog;
    }

    /** Not {@link ServiceLoader}, which would pass over a class whose name it has met in another jar. */
    private Game instance(String name) {
        try {
            if (loader.loadClass(name).getConstructor().newInstance() instanceof Game game) {
                return game;
            }
            throw new IllegalArgumentException(name + " does not implement Game");
        } catch (ClassNotFoundException e) {
            throw new IllegalArgumentException(DECLARATION + " names " + name + ", which is not in the jar", e);
        } catch (InvocationTargetException e) {
            throw new IllegalArgumentException(reason(requireNonNull(e.getCause())), e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException(
                    name + " must be a public class with a public constructor that takes nothing", e);
        }
    }

    private static String reason(Throwable failure) {
        if (failure instanceof ExceptionInInitializerError && failure.getCause() != null) {
            return reason(failure.getCause());
        }
        if (failure instanceof UnsupportedClassVersionError) {
            return "it was compiled for a newer Java than this one, "
                    + Runtime.version().feature();
        }
        if (failure instanceof NoClassDefFoundError) {
            return "it needs the class " + failure.getMessage() + ", so put that library into the jar";
        }
        return failure instanceof IllegalArgumentException ? String.valueOf(failure.getMessage()) : failure.toString();
    }

    private static List<String> namesIn(byte[] declaration) {
        return new String(declaration, UTF_8)
                .lines()
                .map(line -> line.replaceAll("\uFEFF|#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }
}
