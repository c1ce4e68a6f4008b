package dev.meanwhile.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;

/** A TCP proxy that delays what it carries, and cuts connections or falls silent when a test says so. */
public final class BadNetwork implements AutoCloseable {
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong received = new AtomicLong();
    private final AtomicLong cutAtReceived = new AtomicLong(Long.MAX_VALUE);
    private final AtomicInteger cuts = new AtomicInteger();
    private final ServerSocket door;
    private final IntSupplier serverPort;
    private volatile Duration delay = Duration.ZERO;
    private volatile boolean offline;
    private volatile CountDownLatch silence = new CountDownLatch(0);

    BadNetwork(Platform platform) {
        this(platform::port);
    }

    /** @param serverPort is asked for each new connection */
    public BadNetwork(IntSupplier serverPort) {
        this.serverPort = serverPort;
        try {
            door = new ServerSocket(0, 500, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.submit(this::acceptAll);
    }

    public int port() {
        return door.getLocalPort();
    }

    public String url() {
        return "http://127.0.0.1:" + port();
    }

    /** Each way. */
    BadNetwork delaying(Duration each) {
        delay = each;
        return this;
    }

    /** The platform gets the next request and acts on it, but the client never hears. */
    void loseNextAnswer() {
        cutAfterReceiving(0);
    }

    /** Once. */
    void cutAfterReceiving(long bytes) {
        cutAtReceived.set(received.get() + bytes);
    }

    void goOffline() {
        offline = true;
        cut();
    }

    void goOnline() {
        offline = false;
    }

    /** As in a partition, neither side is told: what they send, and their closing, arrives after {@link #heal}. */
    public void partition() {
        silence = new CountDownLatch(1);
    }

    public void heal() {
        silence.countDown();
    }

    public synchronized void cutFrom(int port) {
        open.stream().filter(socket -> socket.getPort() == port).forEach(this::drop);
    }

    public void cut() {
        cuts.incrementAndGet();
        open.forEach(this::drop);
    }

    int cuts() {
        return cuts.get();
    }

    /** By clients, headers included. */
    long bytesSent() {
        return sent.get();
    }

    long bytesReceived() {
        return received.get();
    }

    @Override
    public void close() throws IOException {
        door.close();
        heal();
        goOffline();
        threads.shutdownNow();
    }

    private Void acceptAll() throws IOException {
        while (true) {
            Socket client = door.accept();
            if (offline || !connect(client)) {
                client.close();
            }
        }
    }

    private synchronized boolean connect(Socket client) {
        try {
            var server = new Socket(InetAddress.getLoopbackAddress(), serverPort.getAsInt());
            open.addAll(List.of(client, server));
            threads.submit(() -> carry(client, server, sent));
            threads.submit(() -> carry(server, client, received));
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private Void carry(Socket from, Socket to, AtomicLong counter) throws IOException, InterruptedException {
        byte[] chunk = new byte[64 * 1024];
        try {
            to.setTcpNoDelay(true);
            for (int count; (count = from.getInputStream().read(chunk)) >= 0; ) {
                Thread.sleep(delay.toMillis());
                silence.await();
                long limit = counter == received ? cutAtReceived.get() : Long.MAX_VALUE;
                if (counter.get() + count > limit && cutAtReceived.compareAndSet(limit, Long.MAX_VALUE)) {
                    cut();
                    break;
                }
                counter.addAndGet(count);
                to.getOutputStream().write(chunk, 0, count);
            }
            return null;
        } finally {
            silence.await();
            drop(from);
            drop(to);
        }
    }

    private void drop(Socket socket) {
        open.remove(socket);
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
