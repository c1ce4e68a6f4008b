package dev.meanwhile.internal.launcher;

import dev.meanwhile.sdk.MeanwhileException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Ends a command with one sentence on standard error, and an exit code. */
public final class Failure extends RuntimeException {
    public static final int REFUSED = 1;
    public static final int USAGE = 2;
    public static final int UNREACHABLE = 3;
    public static final int NOT_ALLOWED = 4;

    private final int exitCode;

    public Failure(String sentence) {
        this(REFUSED, sentence);
    }

    public Failure(int exitCode, String sentence) {
        super(sentence.strip().replaceAll("[\\s\\p{Cntrl}]+", " "), null, false, false);
        this.exitCode = exitCode;
    }

    /** For an HTTP status that is not a success. */
    public static Failure ofStatus(int status, String detail) {
        int exitCode = switch (status) {
            case 401, 403 -> NOT_ALLOWED;
            case 429, 502, 503, 504 -> UNREACHABLE;
            default -> REFUSED;
        };
        return new Failure(exitCode, detail);
    }

    static Failure of(MeanwhileException failure) {
        String message = String.valueOf(failure.getMessage());
        return failure.isTemporary() ? new Failure(UNREACHABLE, message) : ofStatus(failure.status(), message);
    }

    static Failure of(IOException failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof NoSuchFileException) {
            return new Failure(message + " does not exist.");
        }
        if (failure instanceof AccessDeniedException) {
            return new Failure("This user has no permission to use " + message + ".");
        }
        if (failure instanceof NotDirectoryException || failure instanceof FileAlreadyExistsException) {
            return new Failure(message + " is a file, where a folder is needed.");
        }
        return new Failure(message);
    }

    public int exitCode() {
        return exitCode;
    }
}
