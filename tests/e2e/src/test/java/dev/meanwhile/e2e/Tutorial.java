package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The project that a reader of {@code docs/tutorial.md} ends up with, built and running without the demos. */
public final class Tutorial {
    /** A block of code after a sentence that ends by naming its file. */
    private static final Pattern FILE = Pattern.compile("`(src/[^`]+)`:\n\n```\\w+\n(.*?)```", Pattern.DOTALL);

    private static Platform platform;

    private Tutorial() {}

    public static synchronized Platform platform() throws IOException {
        if (platform == null) {
            var started = new Platform().withVariable("MEANWHILE_DEMOS", "false");
            Path project = projectOf(started);
            assertThat(started.run("new", project.toString()).code()).isZero();
            typeIn(project);
            build(project);
            platform = started.with(
                            "--games", project.resolve("target/race.jar").toString())
                    .launch();
        }
        return platform.awaitReady();
    }

    /** The space is there because people's folders have them. */
    static Path projectOf(Platform running) {
        return running.data().resolveSibling("my games").resolve("race");
    }

    static String page() throws IOException {
        return Files.readString(Platform.CHECKOUT.resolve("docs/tutorial.md"));
    }

    private static void typeIn(Path project) throws IOException {
        for (MatchResult block : FILE.matcher(page()).results().toList()) {
            Path file = project.resolve(block.group(1));
            if (Files.exists(file) && block.group(1).endsWith(".java")) {
                assertThat(file).as("what the tutorial quotes").hasContent(block.group(2));
            }
            Files.writeString(file, block.group(2));
        }
    }

    private static void build(Path project) throws IOException {
        Path log = project.resolveSibling("maven.log");
        var maven = new ProcessBuilder("mvn", "-B", "-ntp", "package")
                .directory(project.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        maven.environment().put("MAVEN_OPTS", String.join(" ", Platform.SMALL_JVM));
        try (var build = new Platform.Background(maven.start(), log)) {
            assertThat(build.type("")).as(build::output).isZero();
            assertThat(build.output()).contains("Tests run: 4, Failures: 0").doesNotContain("[WARNING]");
        }
    }
}
