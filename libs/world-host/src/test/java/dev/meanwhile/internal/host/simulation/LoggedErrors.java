package dev.meanwhile.internal.host.simulation;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.util.stream.Stream;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;
import org.slf4j.helpers.MessageFormatter;

/** Takes over this thread's log, in which an error is a broken promise. */
final class LoggedErrors extends TurboFilter implements AutoCloseable {
    private final LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
    private final Thread thread = Thread.currentThread();
    private final History history;

    LoggedErrors(History history) {
        this.history = history;
        logs.addTurboFilter(this);
    }

    @Override
    public FilterReply decide(
            Marker marker, Logger logger, Level level, String format, Object[] arguments, Throwable cause) {
        if (!Thread.currentThread().equals(thread)) {
            return FilterReply.NEUTRAL;
        }
        if (format != null && level.isGreaterOrEqual(Level.WARN)) {
            String message = MessageFormatter.basicArrayFormat(format, arguments);
            if (level.equals(Level.ERROR)) {
                history.broken("an error in the log: " + message + (cause == null ? "" : ": " + describe(cause)));
            } else {
                history.note(message);
            }
        }
        return FilterReply.DENY;
    }

    @Override
    public void close() {
        logs.getTurboFilterList().remove(this);
    }

    private static String describe(Throwable cause) {
        return cause + " at " + Stream.of(cause.getStackTrace()).limit(3).toList();
    }
}
