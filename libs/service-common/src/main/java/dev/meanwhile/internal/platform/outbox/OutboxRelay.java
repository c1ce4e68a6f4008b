package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.PeriodicTasks;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionException;

/** Delivers the outbox in batches, taking senders in turn. Each route has a thread, so one that hangs delays no other. */
@Component
class OutboxRelay implements AutoCloseable {

    private static final Logger log = LoggerFactory.getLogger(OutboxRelay.class);
    private static final String FIRST_SENDER = "";

    private final OutboxQueue queue;
    private final DeadLetters deadLetters;
    private final Map<String, Transport> transports;
    private final Map<Route, Lane> lanes = new ConcurrentHashMap<>();
    private volatile double oldestSeconds;

    OutboxRelay(
            OutboxQueue queue,
            DeadLetters deadLetters,
            List<Transport> transports,
            PeriodicTasks periodicTasks,
            MeterRegistry meters) {
        this.queue = queue;
        this.deadLetters = deadLetters;
        this.transports = transports.stream().collect(Collectors.toMap(Transport::name, Function.identity()));
        periodicTasks.every(Duration.ofSeconds(1), "read the outbox", this::lookForWork);
        Gauge.builder("meanwhile.outbox.age", () -> oldestSeconds)
                .baseUnit("seconds")
                .register(meters);
    }

    void wake(Route route) {
        Transport transport = transports.get(route.transport());
        // One that only a newer release has is left to its replicas.
        if (transport != null) {
            Lane lane = lanes.computeIfAbsent(route, ignored -> new Lane(route, transport));
            lane.thread.execute(lane::drain);
        }
    }

    private void lookForWork() {
        List<OutboxQueue.Backlog> backlogs = queue.backlogs();
        oldestSeconds = backlogs.stream()
                .filter(backlog -> backlog.route().transport().equals(HttpTransport.NAME))
                .mapToDouble(OutboxQueue.Backlog::overdueSeconds)
                .max()
                .orElse(0);
        backlogs.stream().filter(OutboxQueue.Backlog::due).forEach(backlog -> wake(backlog.route()));
    }

    @Override
    public void close() {
        lanes.values().forEach(lane -> lane.thread.shutdownNow());
    }

    private final class Lane {
        // One waiting round is enough: it will find whatever has been stored by then.
        private final ExecutorService thread = new ThreadPoolExecutor(
                0,
                1,
                1,
                TimeUnit.MINUTES,
                new ArrayBlockingQueue<>(1),
                new CustomizableThreadFactory("outbox-"),
                new ThreadPoolExecutor.DiscardPolicy());

        private final Route route;
        private final Transport transport;
        private String lastSender = FIRST_SENDER;

        Lane(Route route, Transport transport) {
            this.route = route;
            this.transport = transport;
        }

        void drain() {
            try {
                for (List<Envelope> batch = nextBatch(); !batch.isEmpty(); batch = nextBatch()) {
                    Delivery delivery = Delivery.attempt(transport, route, batch);
                    queue.remove(delivery.accepted());
                    deadLetters.add(route, delivery.refused());
                    if (delivery.receiverDown() || thread.isShutdown()) {
                        return;
                    }
                }
            } catch (DataAccessException | TransactionException e) {
                log.debug("The outbox is out of reach; the next round tries again", e);
            } catch (RuntimeException e) {
                log.warn("Delivery to {} failed; the next round tries again", route.path(), e);
            }
        }

        /** Round robin: when more senders wait than a batch has room for, the next batch goes on from the last of them. */
        private List<Envelope> nextBatch() {
            List<Envelope> batch = queue.claim(route, lastSender, transport);
            if (batch.isEmpty() && !lastSender.equals(FIRST_SENDER)) {
                batch = queue.claim(route, FIRST_SENDER, transport);
            }
            var senders = batch.stream().map(Envelope::sender).collect(Collectors.toCollection(TreeSet::new));
            lastSender = senders.size() == transport.batchSize() ? senders.last() : FIRST_SENDER;
            return batch;
        }
    }
}
