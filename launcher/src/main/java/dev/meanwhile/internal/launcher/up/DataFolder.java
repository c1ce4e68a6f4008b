package dev.meanwhile.internal.launcher.up;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.launcher.DataOption;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.platform.tokens.SecretSettings;
import dev.meanwhile.internal.postgres.LocalPostgres;
import dev.meanwhile.internal.postgres.PostgresPrograms;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Optional;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingSystem;

/** Everything that one platform keeps on disk. While it is open, no other process can open it. */
final class DataFolder implements AutoCloseable {
    /** Rises when a release stores something here that an earlier one would misread. */
    private static final int FORMAT = 1;

    static final String DATABASE = "postgres";

    private static final String LOCK_FILE = "lock";
    private static final String FORMAT_FILE = "format";
    private static final String CLUSTER = "postgres";
    private static final String PASSWORD_FILE = "postgres-password";
    private static final int SECRET_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Path root;
    private final FileChannel lock;

    private DataFolder(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** A folder that this release cannot use is refused before anything is written to it. */
    static DataFolder open(Path root, boolean holdsDatabase) throws IOException {
        checkFormat(root);
        if (holdsDatabase) {
            checkPostgres(root);
        }
        if (!Files.isDirectory(root)) {
            Files.createDirectories(requireNonNull(root.getParent()));
            Files.createDirectory(root, ownerOnly(root));
        }
        var lock = FileChannel.open(root.resolve(LOCK_FILE), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (lock.tryLock() == null) {
            lock.close();
            throw new Failure("Another platform is using " + root + ": stop it, or choose another folder with --data.");
        }
        var folder = new DataFolder(root, lock);
        folder.write(FORMAT_FILE, Integer.toString(FORMAT));
        Files.createDirectories(root.resolve("repairers"));
        return folder;
    }

    static boolean holdsDatabase(Path root) {
        return Files.isDirectory(root.resolve(CLUSTER));
    }

    /** Empty unless a platform has the folder open, and runs the database in it. */
    static Optional<String> urlOfRunningDatabase(Path root) throws IOException {
        checkFormat(root);
        if (Files.notExists(root.resolve(LOCK_FILE))) {
            return Optional.empty();
        }
        try (var lock = FileChannel.open(root.resolve(LOCK_FILE), StandardOpenOption.WRITE)) {
            return lock.tryLock() == null
                    ? LocalPostgres.urlOfRunning(
                            root.resolve(CLUSTER), DataOption.readLine(root.resolve(PASSWORD_FILE)), DATABASE)
                    : Optional.empty();
        }
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    /** The variable's value or, if it is unset, the file's, which is made on first use. */
    String secret(String variable, String file) throws IOException {
        String secret = isSet(variable) ? System.getenv(variable).strip() : keptSecret(file);
        if (secret.length() < SecretSettings.MIN_LENGTH) {
            throw new Failure("%s is too short: give it %d random characters or more, or remove it to have one made."
                    .formatted(whereIs(variable, file), SecretSettings.MIN_LENGTH));
        }
        return secret;
    }

    String whereIs(String variable, String file) {
        return isSet(variable) ? variable : root.resolve(file).toString();
    }

    LocalPostgres startPostgres() throws IOException {
        if (Files.exists(root.resolve(CLUSTER)) && Files.notExists(root.resolve(PASSWORD_FILE))) {
            throw new Failure("The database's password is missing: put " + root.resolve(PASSWORD_FILE) + " back.");
        }
        LoggingSystem.get(getClass().getClassLoader()).setLogLevel("io.zonky", LogLevel.WARN);
        Path programs = PostgresPrograms.locate(root.resolve("programs"));
        return LocalPostgres.start(programs, root.resolve(CLUSTER), keptSecret(PASSWORD_FILE), true);
    }

    /** Whole or not at all, and readable by this user alone. */
    void write(String file, String text) throws IOException {
        Path partial = Files.createTempFile(root, file, ".partial");
        Files.writeString(partial, text + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
        Files.move(partial, root.resolve(file), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    private String keptSecret(String file) throws IOException {
        if (Files.notExists(root.resolve(file))) {
            byte[] random = new byte[SECRET_BYTES];
            RANDOM.nextBytes(random);
            write(file, HexFormat.of().formatHex(random));
        }
        return DataOption.readLine(root.resolve(file));
    }

    private static boolean isSet(String variable) {
        return !requireNonNullElse(System.getenv(variable), "").isBlank();
    }

    private static void checkFormat(Path root) throws IOException {
        Path file = root.resolve(FORMAT_FILE);
        if (Files.exists(file) && !DataOption.readLine(file).equals(Integer.toString(FORMAT))) {
            throw new Failure(root + " was written by a newer release of Meanwhile and has been left as it is: "
                    + "run that release, or choose another folder with --data.");
        }
    }

    private static void checkPostgres(Path root) throws IOException {
        String available = PostgresPrograms.majorVersion();
        String needed = LocalPostgres.majorVersionOf(root.resolve(CLUSTER)).orElse(available);
        if (!needed.equals(available)) {
            throw new Failure(("%s holds a database of PostgreSQL %s, not %s, and has been left as it is: "
                            + "point %s at PostgreSQL %s. To move on, back it up that way and restore to a new folder.")
                    .formatted(root, needed, available, PostgresPrograms.HOME, needed));
        }
    }

    private static FileAttribute<?>[] ownerOnly(Path root) {
        return root.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------"))
                }
                : new FileAttribute<?>[0];
    }
}
