package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;

final class SocketMeters {
    final LongAdder framesSent = new LongAdder();
    final Counter framesDropped;
    private final MeterRegistry meters;

    SocketMeters(MeterRegistry meters) {
        this.meters = meters;
        framesDropped = meters.counter("meanwhile.frames.dropped");
        FunctionCounter.builder("meanwhile.frames.sent", framesSent, LongAdder::sum)
                .register(meters);
        for (CloseCode why : CloseCode.values()) {
            closedFor(why);
        }
    }

    Counter closedFor(CloseCode why) {
        return meters.counter("meanwhile.sockets.closed", "reason", why.name().toLowerCase(Locale.ROOT));
    }
}
