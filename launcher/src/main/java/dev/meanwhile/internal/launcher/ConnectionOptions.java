package dev.meanwhile.internal.launcher;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.text.TypedText;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.databind.json.JsonMapper;

/** The options of every command that calls a running platform. Declare it as a {@code @Mixin}. */
public final class ConnectionOptions {
    @Option(
            names = "--url",
            paramLabel = "URL",
            defaultValue = "${env:MEANWHILE_URL:-http://127.0.0.1:8080}",
            description = "The platform's address (default: ${DEFAULT-VALUE}).")
    private String url = "";

    @Option(names = "--json", description = "Print JSON, for scripts.")
    private boolean json;

    @Option(
            names = "--idempotency-key",
            paramLabel = "KEY",
            description = "Run again with the same key, and no change is made twice.")
    private @Nullable String idempotencyKey;

    private @Nullable IdempotencyKeys writeKeys;

    @Mixin
    private DataOption data = new DataOption();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command = CommandSpec.create();

    /** With a scheme, and with no slash at the end. */
    public String url() {
        String whole = (url.contains("://") ? url : "http://" + url).replaceAll("/+$", "");
        try {
            HttpRequest.newBuilder(URI.create(whole));
        } catch (IllegalArgumentException e) {
            throw new Failure(Failure.USAGE, "--url takes an address like http://127.0.0.1:8080, not " + url + ".");
        }
        return whole;
    }

    public AdminClient admin() {
        if (writeKeys == null) {
            writeKeys = new IdempotencyKeys(requireNonNullElse(
                    TypedText.cleanOrNull(idempotencyKey), UUID.randomUUID().toString()));
        }
        return new AdminClient(url(), adminKey(), writeKeys);
    }

    public Path dataFolder() {
        return data.folder();
    }

    public boolean json() {
        return json;
    }

    public PrintWriter out() {
        return command.commandLine().getOut();
    }

    /** For progress and warnings, which must not mix with {@code --json}. */
    public PrintWriter err() {
        return command.commandLine().getErr();
    }

    /** Prints the result as JSON under {@code --json}, and otherwise the text. */
    public void print(Object result, String forPeople) {
        out().println(json ? JsonMapper.shared().writeValueAsString(result) : forPeople);
    }

    private String adminKey() {
        String given = System.getenv(DataOption.ADMIN_KEY_VARIABLE);
        if (given != null && !given.isBlank()) {
            return given.strip();
        }
        Path file = data.folder().resolve(DataOption.ADMIN_KEY_FILE);
        try {
            return DataOption.readLine(file);
        } catch (IOException e) {
            throw new Failure(
                    Failure.NOT_ALLOWED,
                    "No admin key can be read from " + file + ": set " + DataOption.ADMIN_KEY_VARIABLE
                            + ", or name the platform's data folder with --data.");
        }
    }
}
