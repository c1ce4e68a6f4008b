package dev.meanwhile.engine.internal.protocol;

/** Why a connection was closed. */
public enum CloseCode {
    LEFT(1000, "left the room"),
    PROTOCOL_ERROR(1002, "not a WebSocket frame"),
    TOO_LARGE(1009, "message too large"),
    JOIN_AGAIN(1012, "join again"),
    ENDED(4000, "room ended"),
    RULES_FAILED(4000, "the game's rules failed"),
    REPLACED(4001, "replaced by a later join"),
    SIGNED_OUT(4002, "signed out or banned"),
    TOO_SLOW(4003, "too slow"),
    SILENT(4003, "silent"),
    TOO_MANY_MESSAGES(4004, "too many messages");

    private final int code;
    private final String reason;

    CloseCode(int code, String reason) {
        this.code = code;
        this.reason = reason;
    }

    public int code() {
        return code;
    }

    public String reason() {
        return reason;
    }
}
