package dev.meanwhile.internal.host.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.sockets.ConnectionHandler;
import dev.meanwhile.internal.host.sockets.Sockets;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One replica's sockets. */
final class SimulatedSockets implements Sockets {
    /** The client's end of a socket. */
    interface Listener {
        void frame(Socket from, JsonNode frame);

        void closed(Socket from, CloseCode why);
    }

    private record Seat(ConnectionHandler handler, UUID playerId) {}

    private final Cluster cluster;
    private final SimulatedRuntime runtime;
    private final Set<Socket> open = new LinkedHashSet<>();
    private final Map<Seat, Socket> latestJoins = new HashMap<>();
    private long joins;

    SimulatedSockets(Cluster cluster, SimulatedRuntime runtime) {
        this.cluster = cluster;
        this.runtime = runtime;
    }

    @Override
    public String issueUrl(ConnectionHandler handler, UUID worldId, UUID playerId, UUID deviceId, String origin) {
        String url = "ws://simulated/" + runtime.newId();
        cluster.tickets.put(url, new Socket(new Seat(handler, playerId), ++joins));
        return url;
    }

    @Override
    public int count() {
        return open.size();
    }

    @Override
    public void close(Predicate<ConnectionHandler> where, CloseCode why) {
        open.stream().filter(socket -> where.test(socket.seat.handler())).forEach(socket -> socket.close(why));
    }

    /** Each direction keeps its order. What is on its way when the server closes it may still arrive. */
    final class Socket implements Connection {
        private final Seat seat;
        private final long joinNumber;
        private Listener client;
        private long lastAtServer;
        private long lastAtClient;
        private boolean closing;

        private Socket(Seat seat, long joinNumber) {
            this.seat = seat;
            this.joinNumber = joinNumber;
        }

        void dial(Listener listener, Duration delay) {
            client = listener;
            toServer(delay, () -> {
                open.add(this);
                latestJoins.merge(seat, this, BinaryOperator.maxBy(Comparator.comparingLong(Socket::joinNumber)));
                seat.handler().connected(this);
            });
        }

        /** @param ifReplaced runs if it arrives while the socket of a later join is open */
        void write(String message, Duration delay, Runnable ifReplaced) {
            toServer(delay, () -> {
                if (open.contains(this)) {
                    Socket latest = latestJoins.get(seat);
                    if (latest.joinNumber > joinNumber && open.contains(latest)) {
                        ifReplaced.run();
                    }
                    seat.handler().received(this, message.getBytes(UTF_8));
                }
            });
        }

        void hangUp() {
            toServer(cluster.latency(), this::end);
        }

        @Override
        public String playerId() {
            return seat.playerId().toString();
        }

        @Override
        public long joinNumber() {
            return joinNumber;
        }

        @Override
        public void send(byte[] frame, int viewBytes) {
            toClient(() -> client.frame(this, JsonMapper.shared().readTree(frame)));
        }

        @Override
        public void close(CloseCode why) {
            toClient(() -> client.closed(this, why));
            closing = true;
            runtime.after(cluster.latency(), this::end);
        }

        @Override
        public void closeDiscarding(CloseCode why) {
            close(why);
        }

        private void end() {
            closing = true;
            if (open.remove(this)) {
                seat.handler().disconnected(this);
            }
        }

        private void toServer(Duration delay, Runnable arrival) {
            long now = cluster.events.nanos();
            lastAtServer = Math.max(lastAtServer, now + delay.toNanos());
            runtime.after(Duration.ofNanos(lastAtServer - now), arrival);
        }

        private void toClient(Runnable arrival) {
            if (!closing && runtime.isAlive()) {
                long now = cluster.events.nanos();
                lastAtClient = Math.max(lastAtClient, now + cluster.latency().toNanos());
                cluster.events.after(Duration.ofNanos(lastAtClient - now), arrival);
            }
        }
    }
}
