package dev.meanwhile.sdk;

import com.google.gson.JsonObject;

/** A call failed, or a command was refused. The message names the cause, and {@link #code()} is for programs. */
public final class MeanwhileException extends RuntimeException {
    /** No answer came, so the call may or may not have had its effect. */
    public static final String OFFLINE = "offline";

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

    /** All that the server said, such as the {@code reason} of a ban. */
    public JsonObject problem() {
        return problem;
    }

    /** Whether the same call may succeed later. */
    public boolean isTemporary() {
        return code.equals(OFFLINE) || status == 429 || (status >= 502 && status <= 504);
    }
}
