package dev.meanwhile.internal.account.mail;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The mail was refused for good, so trying again would only harm the sender's reputation. */
public final class UndeliverableException extends IOException {

    UndeliverableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
