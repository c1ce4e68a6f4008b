package dev.meanwhile.e2e.faults;

import dev.meanwhile.e2e.BadNetwork;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Spreads connections over two replicas, as a load balancer does. One that fails two probes in a row gets no more, and
 * loses those that it has, unless the other is no better.
 */
final class Balancer implements AutoCloseable {
    private static final int PROBES_TO_FAIL = 2;

    final List<Node> nodes;

    private final BadNetwork door = new BadNetwork(this::choose);
    private final ScheduledExecutorService probes = Executors.newScheduledThreadPool(2);
    private final Map<Node, Integer> failedProbes = new ConcurrentHashMap<>();
    private final Set<Node> withdrawn = ConcurrentHashMap.newKeySet();
    private final AtomicInteger turn = new AtomicInteger();

    Balancer(Node first, Node second) {
        nodes = List.of(first, second);
        nodes.forEach(node -> failedProbes.put(node, PROBES_TO_FAIL));
        nodes.forEach(node -> probes.scheduleWithFixedDelay(() -> probe(node), 0, 1, TimeUnit.SECONDS));
    }

    String url() {
        return door.url();
    }

    Node other(Node node) {
        return nodes.get(1 - nodes.indexOf(node));
    }

    boolean isHealthy(Node node) {
        return failedProbes.get(node) < PROBES_TO_FAIL;
    }

    /** Gives it no new connection, and leaves those that it has. */
    void withdraw(Node node) {
        withdrawn.clear();
        withdrawn.add(node);
    }

    /** Moves every connection to this one. */
    void steerTo(Node node) {
        withdraw(other(node));
        door.cutFrom(other(node).port);
    }

    void useBoth() {
        withdrawn.clear();
    }

    void cutAll() {
        door.cut();
    }

    private int choose() {
        List<Node> offered =
                nodes.stream().filter(node -> !withdrawn.contains(node)).toList();
        List<Node> healthy = offered.stream().filter(this::isHealthy).toList();
        List<Node> choice = healthy.isEmpty() ? offered : healthy;
        return choice.get(turn.getAndIncrement() % choice.size()).port;
    }

    private void probe(Node node) {
        try {
            failedProbes.put(node, node.isReady() ? 0 : failedProbes.get(node) + 1);
        } catch (InterruptedException closing) {
            return;
        }
        if (!isHealthy(node) && isHealthy(other(node)) && !withdrawn.contains(other(node))) {
            door.cutFrom(node.port);
        }
    }

    @Override
    public void close() throws IOException {
        probes.shutdownNow();
        door.close();
    }
}
