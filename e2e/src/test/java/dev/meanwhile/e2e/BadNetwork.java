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
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A TCP proxy in front of a platform that delays what it carries, and cuts connections when a test says so. */
final class BadNetwork implements AutoCloseable {
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicLong sent = new AtomicLong();
    private final AtomicLong received = new AtomicLong();
    private final AtomicLong cutAtReceived = new AtomicLong(Long.MAX_VALUE);
    private final AtomicInteger cuts = new AtomicInteger();
    private final ServerSocket door;
    private final int platformPort;
    private volatile Duration delay = Duration.ZERO;
    private volatile boolean offline;

    BadNetwork(Platform platform) {
        platformPort = platform.port();
        try {
            door = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        threads.submit(this::acceptAll);
    }

    String url() {
        return "http://127.0.0.1:" + door.getLocalPort();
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

    void cut() {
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
        goOffline();
        threads.shutdownNow();
    }

    private Void acceptAll() throws IOException {
        while (true) {
            Socket client = door.accept();
            if (offline) {
                client.close();
                continue;
            }
            var server = new Socket(InetAddress.getLoopbackAddress(), platformPort);
            open.addAll(List.of(client, server));
            threads.submit(() -> carry(client, server, sent));
            threads.submit(() -> carry(server, client, received));
        }
    }

    private Void carry(Socket from, Socket to, AtomicLong counter) throws IOException, InterruptedException {
        byte[] chunk = new byte[64 * 1024];
        try {
            to.setTcpNoDelay(true);
            for (int count; (count = from.getInputStream().read(chunk)) >= 0; ) {
                Thread.sleep(delay.toMillis());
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
