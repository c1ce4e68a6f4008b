package dev.meanwhile.internal.host.live;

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
    private final RoomWriter writer;
    private final Bytes lines = new Bytes(256);
    private int part = 1;
    private boolean spoilt;

    ReplayBuffer(UUID id, RoomWriter writer) {
        this.id = id;
        this.writer = writer;
    }

    void add(List<ReplayLine> added) {
        if (added.isEmpty() || spoilt) {
            return;
        }
        try {
            Replay.write(added, lines);
        } catch (RuntimeException e) {
            spoilt = true;
            log.error("Room {} goes on without a replay, since a command cannot be written", id, e);
            return;
        }
        boolean last = added.get(added.size() - 1) instanceof ReplayLine.End;
        if (last || lines.size() >= PART_BYTES) {
            writer.appendReplay(id, part++, lines.toArray(), last);
            lines.cutTo(0);
        }
    }
}
