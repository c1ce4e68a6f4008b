package dev.meanwhile.internal.launcher.up;

import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.core.convert.ConversionFailedException;

/** Finds the sentence in the chain of exceptions with which a service fails to start. */
final class StartFailure {
    private static final String LOG = "failed-start.log";

    private StartFailure() {}

    static Failure explain(RuntimeException failure, DataFolder folder) throws IOException {
        var trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        folder.write(LOG, trace.toString());
        return new Failure(cause(failure).replaceAll("\\.$", "") + " (details in " + folder.resolve(LOG) + ").");
    }

    private static String cause(Throwable failure) {
        Throwable next = failure.getCause();
        if (failure instanceof BindException setting && next instanceof ConversionFailedException conversion) {
            return "The setting " + setting.getName() + " cannot be \"" + conversion.getValue() + "\"";
        }
        // The services refuse a setting or a game with this exception, and a message meant for people.
        if (failure.getClass() == IllegalArgumentException.class) {
            return String.valueOf(failure.getMessage());
        }
        return next == null ? "A service could not start: " + failure.getMessage() : cause(next);
    }
}
