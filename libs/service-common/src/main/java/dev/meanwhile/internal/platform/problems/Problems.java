package dev.meanwhile.internal.platform.problems;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.json.JsonFault;
import dev.meanwhile.engine.internal.world.RulesFailed;
import java.sql.SQLException;
import java.util.Locale;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.method.annotation.MethodArgumentTypeMismatchException;
import tools.jackson.core.JacksonException;

/** Decides what a caller is told about any failure. */
public final class Problems {

    /** PostgreSQL's state for a statement that waited too long for a lock. */
    public static final String LOCK_TIMED_OUT = "55P03";

    private static final Logger log = LoggerFactory.getLogger(Problems.class);

    private Problems() {}

    /** What is not understood is logged, and becomes a 500 that gives nothing away. */
    public static Problem of(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            Problem known = recognise(cause);
            if (known != null) {
                return known;
            }
        }
        log.error("Unexpected failure", failure);
        return new Problem(500, "internal_error", "The server failed. Its log has the cause, under the request id.");
    }

    public static Problem of(JsonFault fault) {
        int status = fault.kind() == JsonFault.Kind.INVALID_CONTENT ? 422 : 400;
        return new Problem(status, fault.kind().code(), fault.message());
    }

    /** For a failure that has been logged. */
    public static Problem rulesFailed() {
        return new Problem(500, RulesFailed.CODE, RulesFailed.DETAIL);
    }

    private static @Nullable Problem recognise(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof Refusal refusal) {
            return Problem.conflict(refusal.code(), refusal.getMessage());
        }
        if (failure instanceof RulesFailed) {
            log.error("A game's rules failed", failure);
            return rulesFailed();
        }
        if (failure instanceof HttpMessageNotReadableException unreadable) {
            return unreadable(unreadable);
        }
        if (failure instanceof MethodArgumentTypeMismatchException mismatch) {
            return Problem.malformed(
                    "invalid_parameter", "\"" + mismatch.getValue() + "\" is not a valid " + mismatch.getName() + ".");
        }
        if (failure instanceof InvalidParameterException) {
            return Problem.malformed("invalid_parameter", "The query is not valid percent-encoded UTF-8.");
        }
        if (failure instanceof HttpMediaTypeNotSupportedException) {
            return new Problem(415, "unsupported_media_type", "Send the body with Content-Type: application/json.");
        }
        if (failure instanceof ErrorResponse response) {
            return fromSpring(response);
        }
        if (failure instanceof DataAccessResourceFailureException
                || failure instanceof TransientDataAccessException
                || failure instanceof CannotCreateTransactionException
                || failure instanceof TransactionSystemException) {
            return databaseUnavailable();
        }
        return failure instanceof SQLException sql ? fromDatabase(String.valueOf(sql.getSQLState())) : null;
    }

    private static Problem unreadable(HttpMessageNotReadableException failure) {
        if (failure.getMostSpecificCause() instanceof Problem problem) {
            return problem;
        }
        return failure.getCause() instanceof JacksonException json
                ? of(JsonFault.of(json))
                : Problem.malformed("malformed_json", "The body must be a whole JSON object.");
    }

    private static Problem fromSpring(ErrorResponse response) {
        int status = response.getStatusCode().value();
        String detail = String.valueOf(response.getBody().getDetail());
        return switch (status) {
            case 400 -> Problem.malformed("invalid_parameter", detail);
            case 404 -> Problem.notFound("not_found", "There is no such route.");
            default -> new Problem(status, HttpStatus.valueOf(status).name().toLowerCase(Locale.ROOT), detail);
        };
    }

    private static @Nullable Problem fromDatabase(String state) {
        return switch (state) {
            case "22021", "22P05" -> Problem.invalid("invalid_text", "Text cannot contain the NUL character.");
            case "22008" -> Problem.invalid("invalid_time", "A time is out of range.");
            // The first is for a transaction that was idle for too long.
            case "25P03", LOCK_TIMED_OUT -> databaseUnavailable();
            default -> state.startsWith("08") || state.startsWith("57") ? databaseUnavailable() : null;
        };
    }

    private static Problem databaseUnavailable() {
        return Problem.unavailable("database_unavailable", "The database is busy or out of reach. Try again.");
    }
}
