package dev.meanwhile.internal.host.live;

import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.EffectMessages;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.Report;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WriteBehindQueue;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Writes what live rooms produce, behind their backs. No method blocks. */
@Component
record RoomWriter(WriteBehindQueue queue, WorldStore store, EffectMessages effects) {

    /** Takes the world's effects, and writes them with the listing if there is one. */
    void write(UUID id, World world, @Nullable Listing listing) {
        Report report = take(id, world, listing);
        if (!report.isEmpty()) {
            queue.write(() -> store.announce(report));
        }
    }

    /** Takes the effects of a command, which are given only together with keeping its payment. */
    void writePaid(UUID id, World world, Payment payment) {
        Report bought = take(id, world, null);
        queue.write(() -> {
            if (store.keep(payment)) {
                store.announce(bought);
            }
        });
    }

    void refund(Payment payment) {
        queue.write(() -> store.sendRefund(payment.refund()));
    }

    void appendReplay(UUID id, int part, byte[] lines, boolean last) {
        queue.writeUnlessBehind(() -> store.appendReplay(id, part, lines, last));
    }

    void adopt(UUID id, UUID replica) {
        queue.write(() -> store.adopt(id, replica));
    }

    void stopMatching(UUID id) {
        queue.write(() -> store.stopMatching(id));
    }

    private Report take(UUID id, World world, @Nullable Listing listing) {
        return new Report(id, world.type(), effects.take(id, world), List.of(), listing);
    }
}
