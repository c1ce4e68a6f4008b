package dev.meanwhile.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.e2e.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.tools.ToolProvider;

/** Compiles a copy of {@code WorldRows} whose write, which stored rooms use, lets a stale owner through. */
final class Unfenced {
    private static final String SOURCE =
            "libs/world-host/src/main/java/dev/meanwhile/internal/host/store/WorldRows.java";
    private static final String FENCED = "where id = ? and owner is not distinct from ? and epoch = ?\"\"\"";
    private static final String UNFENCED = "where id = ? and (true or owner = ? and epoch = ?)\"\"\"";

    private Unfenced() {}

    static Path classes(Path folder) throws IOException {
        String source = Files.readString(Platform.CHECKOUT.resolve(SOURCE));
        assertThat(source).containsOnlyOnce(FENCED);
        Path classes = Files.createDirectories(folder.resolve("unfenced"));
        Path copy = Files.writeString(classes.resolve("WorldRows.java"), source.replace(FENCED, UNFENCED));
        String[] arguments = {
            "-proc:none", "-parameters", "-cp", Platform.classPath(), copy.toString(), "-d", classes.toString()
        };
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        return classes;
    }
}
