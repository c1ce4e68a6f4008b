package dev.meanwhile.internal.account.repair;

import java.time.Duration;
import org.springframework.util.unit.DataSize;

/** A repairer gave no save back. Anyone may see the reason; what the repairer itself said is for operators. */
final class RepairFailure extends Exception {
    static final int STDERR_LENGTH = 4096;

    private final String reason;
    private final String stderr;

    RepairFailure(String reason, String stderr) {
        super(reason, null, false, false);
        this.reason = reason;
        this.stderr =
                stderr.substring(0, Math.min(stderr.length(), STDERR_LENGTH)).replace('\0', '\uFFFD');
    }

    static String tooSlow(Duration limit) {
        return "The repairer passed its time limit of " + limit.toMillis() + " ms.";
    }

    static String tooLarge(DataSize limit) {
        return "The repairer's output passed the limit of " + limit.toBytes() + " bytes for a save.";
    }

    String reason() {
        return reason;
    }

    String stderr() {
        return stderr;
    }
}
