package dev.meanwhile.internal.gateway.transfers;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.gateway.edge.CallerQuota;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/**
 * The transfers that have waited for their client for a second or more. Each holds a thread and buffers in a service, so
 * they are limited. Past a limit one of them is ended, and never a call that has only just come: however many are slow,
 * a quick call is served.
 */
@Component
class SlowTransfers {
    /** Newest first, which is the order in which those that have stood still equally long are ended. */
    private final Map<Object, Deque<TransferMonitor>> byCaller = new HashMap<>();

    private final Map<TransferMonitor, Object> callers = new HashMap<>();
    private final int limit;
    private final Duration stallTimeout;
    private final Counter stalled;
    private final Counter overQuota;
    private final Counter overLimit;

    SlowTransfers(GatewaySettings settings, MeterRegistry metrics) {
        limit = settings.slowTransfers();
        stallTimeout = settings.stallTimeout();
        stalled = metrics.counter("meanwhile.gateway.transfers.ended", "reason", "stalled");
        overQuota = metrics.counter("meanwhile.gateway.transfers.ended", "reason", "share");
        overLimit = metrics.counter("meanwhile.gateway.transfers.ended", "reason", "limit");
        Gauge.builder("meanwhile.gateway.transfers.slow", this::count).register(metrics);
    }

    synchronized void add(TransferMonitor transfer, CallerQuota quota) {
        callers.put(transfer, quota.caller());
        Deque<TransferMonitor> own = byCaller.computeIfAbsent(quota.caller(), caller -> new ArrayDeque<>());
        own.addFirst(transfer);
        if (own.size() > quota.slowTransfers()) {
            overQuota.increment();
            String detail = "One " + quota.who() + " may have " + quota.slowTransfers() + " slow transfers at once.";
            endSlowestOf(own, Problem.rateLimited(detail, Duration.ofSeconds(1)));
        } else if (callers.size() > limit) {
            overLimit.increment();
            Deque<TransferMonitor> most = Collections.max(byCaller.values(), Comparator.comparingInt(Deque::size));
            endSlowestOf(
                    most,
                    Problem.unavailable("too_many_transfers", limit + " slow transfers are in progress. Try again."));
        }
    }

    synchronized void remove(TransferMonitor transfer) {
        byCaller.computeIfPresent(callers.remove(transfer), (caller, own) -> {
            own.remove(transfer);
            return own.isEmpty() ? null : own;
        });
    }

    void endIfStalled(TransferMonitor transfer) {
        if (transfer.standstill().compareTo(stallTimeout) >= 0) {
            stalled.increment();
            String detail = "Less than " + TransferMonitor.LEAST_PROGRESS + " bytes arrived in "
                    + stallTimeout.toSeconds() + " s.";
            end(transfer, new Problem(408, "transfer_stalled", detail));
        }
    }

    private void endSlowestOf(Deque<TransferMonitor> transfers, Problem why) {
        end(Collections.max(transfers, Comparator.comparing(TransferMonitor::standstill)), why);
    }

    private void end(TransferMonitor transfer, Problem why) {
        remove(transfer);
        transfer.end(why);
    }

    private synchronized int count() {
        return callers.size();
    }
}
