package dev.meanwhile.internal.platform.games;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.internal.Catalog;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.springframework.stereotype.Component;

/** The games on the class path and in the configured jars. A fault in one stops the start, with its cause. */
@Component
public class InstalledGames {

    private static final String DEMO_PACKAGES = "dev.meanwhile.games.";

    private final URLClassLoader studio;
    private final Catalog catalog;

    public InstalledGames(GameSettings settings) {
        URL[] jars = settings.games().stream().map(InstalledGames::gameJar).toArray(URL[]::new);
        studio = new URLClassLoader(jars, Game.class.getClassLoader());
        try {
            catalog = Catalog.of(ServiceLoader.load(Game.class, studio).stream()
                    .filter(game -> settings.demos() || !game.type().getName().startsWith(DEMO_PACKAGES))
                    .map(ServiceLoader.Provider::get)
                    .toList());
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("A game cannot be loaded: " + e.getMessage(), e);
        }
        catalog.assets().values().forEach(this::checkDefault);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** What the server reads at this path when no release overrides it. A studio's file comes before a demo's. */
    public Optional<byte[]> defaultAsset(String path) {
        String name = "assets/" + path;
        URL own = studio.findResource(name);
        URL url = own == null ? studio.getResource(name) : own;
        if (url == null) {
            return Optional.empty();
        }
        try (InputStream in = url.openStream()) {
            return Optional.of(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void checkDefault(Asset<?> asset) {
        try {
            Object unused = asset.parser()
                    .apply(defaultAsset(asset.path())
                            .orElseThrow(() -> new IllegalArgumentException("it is not in the game's jar")));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("assets/" + asset.path() + " cannot be used: " + e.getMessage(), e);
        }
    }

    private static URL gameJar(File file) {
        String declaration = "META-INF/services/" + Game.class.getName();
        try (var jar = new JarFile(file)) {
            if (jar.getEntry(declaration) == null) {
                throw new IllegalArgumentException(file + " holds no game: it has no " + declaration);
            }
            return file.toURI().toURL();
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " is not a jar that can be read", e);
        }
    }
}
