package dev.meanwhile.internal.gateway.pages;

import dev.meanwhile.internal.platform.games.GameSettings;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.springframework.core.annotation.Order;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.web.reactive.config.ResourceHandlerRegistry;
import org.springframework.web.reactive.config.WebFluxConfigurer;

/** Where pages come from: the {@code static} folder of each game's jar, then the platform's own and the demos'. */
@Component
@Order(-1) // Spring Boot adds its own handler only if there is none yet.
class PageFolders implements WebFluxConfigurer {
    private final List<String> ofGames;
    private final List<String> onClassPath;

    PageFolders(GameSettings settings) {
        ofGames = settings.games().stream()
                .filter(PageFolders::hasPages)
                .map(jar -> "jar:" + jar.toPath().toUri() + "!/static/")
                .toList();
        onClassPath = settings.demos() ? List.of("static/", "demos/static/") : List.of("static/");
    }

    /** Patterns that find every file of this name. */
    List<String> find(String name) {
        return Stream.concat(ofGames.stream(), onClassPath.stream().map(folder -> "classpath*:" + folder))
                .map(folder -> folder + "**/" + name)
                .toList();
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/**")
                .addResourceLocations(ofGames.toArray(String[]::new))
                .addResourceLocations(onClassPath.stream()
                        .map(folder -> "classpath:/" + folder)
                        .toArray(String[]::new))
                .setCacheControl(CacheControl.noCache());
    }

    private static boolean hasPages(File file) {
        try (var jar = new JarFile(file)) {
            return jar.getEntry("static/") != null;
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " is not a jar that can be read", e);
        }
    }
}
