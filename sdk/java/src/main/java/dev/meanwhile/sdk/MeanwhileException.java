package dev.meanwhile.sdk;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Json;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A call failed, or a command was refused. The message names the cause, and {@link #code()} is for programs. */
public final class MeanwhileException extends RuntimeException {
    /** No answer came, so the call may or may not have had its effect. */
    public static final String OFFLINE = "offline";

    /** Nobody is signed in. If the server ended the sign-in, {@link Account#signedOut} says whose. */
    public static final String SIGNED_OUT = "signed_out";

    /** @param until null if the ban has no end */
    public record Ban(String reason, @Nullable Instant until) {}

    private final int status;
    private final String code;
    private final transient JsonObject problem;

    public MeanwhileException(String code, String detail) {
        this(0, code, detail, new JsonObject());
    }

    public MeanwhileException(String code, String detail, Throwable cause) {
        this(code, detail);
        initCause(cause);
    }

    public MeanwhileException(int status, String code, String detail, JsonObject problem) {
        super(detail);
        this.status = status;
        this.code = code;
        this.problem = problem;
    }

    /** The HTTP status, or 0 if the failure is not an HTTP answer. */
    public int status() {
        return status;
    }

    /** Stable and in snake_case, such as {@code insufficient_funds}. */
    public String code() {
        return code;
    }

    /** All that the server said, such as the {@code currentVersion} of a conflict. */
    public JsonObject problem() {
        return problem;
    }

    /** Empty unless the code is {@code banned}. */
    public Optional<Ban> ban() {
        if (!code.equals("banned")) {
            return Optional.empty();
        }
        String until = Json.text(problem, "until", "");
        return Optional.of(new Ban(Json.text(problem, "reason", ""), until.isEmpty() ? null : Instant.parse(until)));
    }

    /** Whether the same call may succeed later. */
    public boolean isTemporary() {
        return code.equals(OFFLINE) || status == 429 || (status >= 502 && status <= 504);
    }
}
