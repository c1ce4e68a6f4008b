package dev.meanwhile.internal.platform.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.internal.Catalog;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.local.StartupCheck;
import dev.meanwhile.internal.platform.assets.Shop;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The games on the class path and in the configured jars. A fault in one stops the start, with its cause. */
@Component
public class InstalledGames {

    private static final String DEMO_PACKAGES = "dev.meanwhile.games.";
    private static final String DEMOS = "the demos (MEANWHILE_DEMOS=false turns them off)";
    private static final String EMPTY_SHOP = "{\"offers\": []}";
    private static final ClassLoader OURS = Game.class.getClassLoader();

    private final List<GameJar> jars;
    private final boolean demos;
    private final Catalog catalog;

    public InstalledGames(GameSettings settings) {
        demos = settings.demos();
        jars = settings.games().stream().distinct().map(GameJar::open).toList();
        catalog = Catalog.of(ServiceLoader.load(Game.class, OURS).stream()
                .filter(game -> demos || !game.type().getName().startsWith(DEMO_PACKAGES))
                .map(ServiceLoader.Provider::get)
                .toList());
        List<WorldType> untried = addJars();
        if (catalog.assets().put(Shop.ASSET.path(), Shop.ASSET) != null) {
            throw new IllegalArgumentException("The asset \"shop.json\" is the shop's; give the game's another path");
        }
        var defaults = new HashMap<String, byte[]>();
        catalog.assets().forEach((path, asset) -> defaults.put(path, checkedDefault(asset)));
        untried.forEach(type -> StartupCheck.run(type, defaults));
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
            URLConnection file = url.openConnection();
            file.setUseCaches(false);
            try (InputStream in = file.getInputStream()) {
                return Optional.of(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the room types and city types that the jars brought. */
    private List<WorldType> addJars() {
        var owners = new HashMap<String, String>();
        catalog.names().forEach(name -> owners.put(name, DEMOS));
        var types = new ArrayList<WorldType>();
        for (GameJar jar : jars) {
            Catalog theirs = jar.load();
            for (String name : theirs.names()) {
                String owner = owners.putIfAbsent(name, jar.file().toString());
                if (owner != null) {
                    throw new IllegalArgumentException(
                            "The " + name + " is declared both by " + jar.file() + " and by " + owner);
                }
            }
            catalog.addAll(theirs);
            types.addAll(theirs.rooms().values());
            types.addAll(theirs.cities().values());
        }
        return types;
    }

    private @Nullable URL locate(String name) throws IOException {
        List<GameJar> holders = jars.stream()
                .filter(jar -> jar.loader().findResource(name) != null)
                .toList();
        if (holders.size() > 1) {
            throw new IllegalArgumentException("it is both in " + holders.get(0).file() + " and in "
                    + holders.get(1).file());
        }
        if (!holders.isEmpty()) {
            return holders.get(0).loader().findResource(name);
        }
        URL demo = null;
        for (URL url : Collections.list(OURS.getResources(name))) {
            if (!isBesideDemos(url, name)) {
                return url;
            }
            demo = url;
        }
        return demos ? demo : null;
    }

    private static boolean isBesideDemos(URL resource, String name) throws IOException {
        String folder = DEMO_PACKAGES.replace('.', '/');
        return Collections.list(OURS.getResources(folder)).stream()
                .anyMatch(found -> resource.toString().equals(found.toString().replace(folder, name)));
    }

    private byte[] checkedDefault(Asset<?> asset) {
        try {
            byte[] file = defaultAsset(asset.path())
                    .orElseThrow(() -> new IllegalArgumentException("it is not in the game's jar"));
            Object unused = asset.parser().apply(file);
            return file;
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("assets/" + asset.path() + " cannot be used: " + e.getMessage(), e);
        }
    }
}
