package dev.meanwhile.internal.platform.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.internal.Catalog;
import dev.meanwhile.internal.platform.assets.Shop;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.jar.JarFile;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The games on the class path and in the configured jars. A fault in one stops the start, with its cause. */
@Component
public class InstalledGames {

    private static final String DEMO_PACKAGES = "dev.meanwhile.games.";
    private static final String EMPTY_SHOP = "{\"offers\": []}";

    private final URLClassLoader studio;
    private final boolean demos;
    private final Catalog catalog;

    public InstalledGames(GameSettings settings) {
        demos = settings.demos();
        URL[] jars = settings.games().stream().map(InstalledGames::gameJar).toArray(URL[]::new);
        studio = new URLClassLoader(jars, Game.class.getClassLoader());
        try {
            catalog = Catalog.of(ServiceLoader.load(Game.class, studio).stream()
                    .filter(game -> demos || !game.type().getName().startsWith(DEMO_PACKAGES))
                    .map(ServiceLoader.Provider::get)
                    .toList());
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("A game cannot be loaded: " + e.getMessage(), e);
        }
        if (catalog.assets().put(Shop.ASSET.path(), Shop.ASSET) != null) {
            throw new IllegalArgumentException("The asset \"shop.json\" is the shop's; give the game's another path");
        }
        catalog.assets().values().forEach(this::checkDefault);
    }

    public Catalog catalog() {
        return catalog;
    }

    /** What the server reads at this path when no release overrides it. A studio's file comes before a demo's. */
    public Optional<byte[]> defaultAsset(String path) {
        try {
            URL url = locate("assets/" + path);
            if (url == null) {
                return path.equals(Shop.ASSET.path()) ? Optional.of(EMPTY_SHOP.getBytes(UTF_8)) : Optional.empty();
            }
            try (InputStream in = url.openStream()) {
                return Optional.of(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private @Nullable URL locate(String name) throws IOException {
        URL demo = null;
        for (URL url : Collections.list(studio.getResources(name))) {
            if (!isBesideDemos(url, name)) {
                return url;
            }
            demo = url;
        }
        return demos ? demo : null;
    }

    private static boolean isBesideDemos(URL resource, String name) throws IOException {
        String folder = DEMO_PACKAGES.replace('.', '/');
        return Collections.list(Game.class.getClassLoader().getResources(folder)).stream()
                .anyMatch(found -> resource.toString().equals(found.toString().replace(folder, name)));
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
