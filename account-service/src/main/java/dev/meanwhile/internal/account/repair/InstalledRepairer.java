package dev.meanwhile.internal.account.repair;

import dev.meanwhile.engine.Repairer;
import java.nio.file.Path;

/** A repairer that can be run now. */
sealed interface InstalledRepairer {
    String name();

    boolean operatorsOnly();

    record Program(String name, boolean operatorsOnly, Path file) implements InstalledRepairer {}

    record GameClass(String name, boolean operatorsOnly, Repairer code) implements InstalledRepairer {}
}
