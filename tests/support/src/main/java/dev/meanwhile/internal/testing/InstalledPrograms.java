package dev.meanwhile.internal.testing;

import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The programs that a few tests need besides a JDK and Maven. */
public final class InstalledPrograms {
    private InstalledPrograms() {}

    /** Without the program the test is skipped, except in CI, where it fails. */
    public static void require(String program) {
        boolean found = Stream.of(requireNonNull(System.getenv("PATH")).split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
        assumeTrue(found || System.getenv("CI") != null, program + " is not installed");
        assertTrue(found, program + " is not installed");
    }
}
