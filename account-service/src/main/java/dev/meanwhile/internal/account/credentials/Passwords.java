package dev.meanwhile.internal.account.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.problems.Problem;
import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;
import org.springframework.stereotype.Component;

/** Argon2id. A hash is slow and may have to queue, so never ask for one inside a transaction. */
@Component
public class Passwords {
    private static final int SALT_BYTES = 16;
    private static final int HASH_BYTES = 32;
    private static final int MEMORY_KIB = 19 * 1024;
    private static final int PASSES = 2;

    private final Argon2PasswordEncoder argon2 =
            new Argon2PasswordEncoder(SALT_BYTES, HASH_BYTES, 1, MEMORY_KIB, PASSES);
    private final PasswordSettings settings;
    private final Semaphore admitted;
    private final Semaphore running;

    Passwords(PasswordSettings settings) {
        this.settings = settings;
        this.admitted = new Semaphore(settings.parallelHashes() + settings.waitingHashes());
        this.running = new Semaphore(settings.parallelHashes(), true);
    }

    /** Throws a 422 for a password that is too short or too long. */
    public void checkLength(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < settings.minLength() || length > settings.maxLength()) {
            throw Problem.invalid(
                    "invalid_password",
                    "A password has " + settings.minLength() + " to " + settings.maxLength() + " characters.");
        }
    }

    /** Checks the length first. */
    public String hash(String password) {
        checkLength(password);
        return encode(password);
    }

    /** Takes as long when there is no hash, so that the time does not tell who has an account. */
    public boolean matches(String password, @Nullable String hash) {
        if (password.isEmpty()) {
            return false;
        }
        if (hash == null) {
            encode(password);
            return false;
        }
        return inTurn(() -> argon2.matches(canonical(password), hash));
    }

    public static Problem wrong() {
        return Problem.forbidden("wrong_password", "The current password is wrong.");
    }

    private String encode(String password) {
        return inTurn(() -> requireNonNull(argon2.encode(canonical(password))));
    }

    private <T> T inTurn(Supplier<T> hashing) {
        if (!admitted.tryAcquire()) {
            throw Problem.unavailable("too_many_sign_ins", "Too many passwords are waiting to be checked. Try again.");
        }
        running.acquireUninterruptibly();
        try {
            return hashing.get();
        } finally {
            running.release();
            admitted.release();
        }
    }

    /** Keyboards differ in how they compose an accent, and Argon2 cannot take half of a surrogate pair. */
    private static String canonical(String password) {
        return new String(Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(UTF_8), UTF_8);
    }
}
