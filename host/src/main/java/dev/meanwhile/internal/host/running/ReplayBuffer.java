package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.internal.json.Bytes;
import dev.meanwhile.engine.internal.world.Replay;
import dev.meanwhile.engine.internal.world.ReplayLine;
import java.util.List;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A live room's replay, after its first part. Lines wait in one buffer, since as objects they would lengthen every collection. */
final class ReplayBuffer {
    private static final Logger log = LoggerFactory.getLogger(ReplayBuffer.class);
    /** Few writes, and little memory per room: one more tick's lines still fit in a buffer that has doubled to 8 KiB. */
    private static final int PART_BYTES = 7000;

    private final UUID id;
    private final Host host;
    private final Bytes lines = new Bytes(256);
    private int part = 1;
    private boolean spoilt;

    ReplayBuffer(UUID id, Host host) {
        this.id = id;
        this.host = host;
    }

    void add(List<ReplayLine> inputs) {
        if (inputs.isEmpty() || spoilt) {
            return;
        }
        try {
            Replay.write(inputs, lines);
        } catch (RuntimeException e) {
            spoilt = true;
            log.error("Room {} goes on without a replay, since a command cannot be written", id, e);
            return;
        }
        boolean last = inputs.get(inputs.size() - 1) instanceof ReplayLine.End;
        if (last || lines.size() >= PART_BYTES) {
            int number = part++;
            byte[] whole = lines.toArray();
            lines.cutTo(0);
            host.writeBehind().writeUnlessBehind(() -> host.replays().append(id, number, whole, last));
        }
    }
}
