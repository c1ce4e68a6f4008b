package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.internal.world.Input;
import dev.meanwhile.engine.internal.world.Replay;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.util.ByteArrayBuilder;

/** A live room's replay, after its first part. Lines wait as bytes, since as objects they would lengthen every collection. */
final class Recording {
    private static final Logger log = LoggerFactory.getLogger(Recording.class);
    /** Few writes, and little memory per room. */
    private static final int PART_BYTES = 20_000;

    private final UUID id;
    private final Host host;
    private @Nullable ByteArrayBuilder lines;
    private int part = 1;
    private boolean spoilt;

    Recording(UUID id, Host host) {
        this.id = id;
        this.host = host;
    }

    void add(List<Input> inputs) {
        if (inputs.isEmpty() || spoilt) {
            return;
        }
        lines = lines == null ? new ByteArrayBuilder() : lines;
        try {
            Replay.write(inputs, lines);
        } catch (RuntimeException e) {
            spoilt = true;
            log.error("Room {} goes on without a replay, since a command cannot be written", id, e);
            return;
        }
        boolean last = inputs.get(inputs.size() - 1) instanceof Input.End;
        if (last || lines.size() >= PART_BYTES) {
            int number = part++;
            byte[] whole = lines.toByteArray();
            lines = null;
            host.scribe().writeUnlessBehind(() -> host.journal().append(id, number, whole, last));
        }
    }
}
