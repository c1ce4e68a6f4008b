package dev.meanwhile.sdk.internal.rooms;

import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.internal.Backoff;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import okhttp3.Response;
import okhttp3.WebSocket;
import okhttp3.WebSocketListener;
import org.jspecify.annotations.Nullable;

/** A room's socket, dialled again with a new ticket whenever it drops. */
public final class SocketLine implements Line {
    /** Under the server's 60 a second, which a burst of resent commands would pass. */
    private static final int MESSAGES_PER_WINDOW = 10;

    private static final long WINDOW_MILLIS = 250;
    private static final int MOST_UNSENT = 1024;
    private static final int TOO_LARGE = 1009;
    private static final int MOVING = 1012;
    private static final Duration STEADY = Duration.ofSeconds(1);

    private final ScheduledExecutorService worker =
            Executors.newSingleThreadScheduledExecutor(Threads.factory("meanwhile-room"));
    private final Queue<String> unsent = new ArrayDeque<>();
    private final Http http;
    private final Supplier<String> tickets;
    private final Runnable giveUpSeat;
    private final Backoff backoff;
    private @Nullable WebSocket socket;
    private int sentInWindow;
    private boolean closed;

    /** @param tickets gives a socket's URL each time it is asked */
    public SocketLine(Http http, Supplier<String> tickets, Runnable giveUpSeat, Duration patience) {
        this.http = http;
        this.tickets = tickets;
        this.giveUpSeat = giveUpSeat;
        this.backoff = new Backoff(patience);
    }

    @Override
    public void start(Receiver receiver) {
        later(0, () -> dial(receiver, null));
    }

    @Override
    public synchronized void send(String text) {
        if (socket == null) {
            return;
        }
        if (unsent.size() == MOST_UNSENT) {
            // Resuming sends again all that wants an answer.
            socket.cancel();
            return;
        }
        unsent.add(text);
        write();
    }

    @Override
    public synchronized void sendOrDrop(String text) {
        if (sentInWindow < MESSAGES_PER_WINDOW) {
            send(text);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        worker.shutdownNow();
        if (socket != null) {
            socket.close(1000, null);
            socket = null;
        }
    }

    @Override
    public void leave() {
        close();
        giveUpSeat.run();
    }

    private synchronized void write() {
        while (socket != null && sentInWindow < MESSAGES_PER_WINDOW && !unsent.isEmpty()) {
            socket.send(unsent.remove());
            if (sentInWindow++ == 0) {
                later(WINDOW_MILLIS, this::startWindow);
            }
        }
    }

    private synchronized void startWindow() {
        sentInWindow = 0;
        write();
    }

    private synchronized void later(long millis, Runnable work) {
        if (!closed) {
            worker.schedule(work, millis, TimeUnit.MILLISECONDS);
        }
    }

    private void dial(Receiver receiver, @Nullable MeanwhileException afterFailure) {
        try {
            if (afterFailure != null) {
                backoff.pauseOrThrow(afterFailure);
            }
        } catch (MeanwhileException e) {
            receiver.ended(e);
            return;
        }
        try {
            String url = tickets.get();
            synchronized (this) {
                socket = closed ? null : http.socket(url, new Connection(receiver));
            }
        } catch (MeanwhileException e) {
            later(0, () -> dial(receiver, e));
        } catch (RuntimeException e) {
            receiver.ended(new MeanwhileException("join_failed", "The room could not be joined: " + e, e));
        }
    }

    /** A close code has no room for a ban's reason, and the session has yet to learn of a sign-out. A call tells both. */
    private MeanwhileException explained(MeanwhileException revoked) {
        try {
            var unused = tickets.get();
            return revoked;
        } catch (MeanwhileException e) {
            return e.ban().isPresent() || e.code().equals(revoked.code()) ? e : revoked;
        }
    }

    private final class Connection extends WebSocketListener {
        private final Receiver receiver;
        private @Nullable Long firstFrameAt;

        Connection(Receiver receiver) {
            this.receiver = receiver;
        }

        @Override
        public void onMessage(WebSocket from, String text) {
            synchronized (SocketLine.this) {
                if (!from.equals(socket)) {
                    return;
                }
                firstFrameAt = firstFrameAt == null ? Long.valueOf(System.nanoTime()) : firstFrameAt;
            }
            receiver.message(text);
        }

        @Override
        public void onClosing(WebSocket from, int code, String reason) {
            from.close(1000, null);
            var dropped = new IOException("The socket was closed with " + code + " " + reason);
            lost(from, code, Line.endFor(code, reason).orElseGet(() -> http.offline(dropped)));
        }

        @Override
        public void onFailure(WebSocket from, Throwable cause, @Nullable Response response) {
            lost(from, 0, http.offline(cause));
        }

        private void lost(WebSocket from, int code, MeanwhileException why) {
            boolean worked;
            synchronized (SocketLine.this) {
                if (!from.equals(socket)) {
                    return;
                }
                socket = null;
                unsent.clear();
                // Only a connection that lasted earns a fresh start, or one that always drops would spin for ever.
                worked =
                        firstFrameAt != null && (code == MOVING || System.nanoTime() - firstFrameAt > STEADY.toNanos());
            }
            if (why.code().equals(MeanwhileException.SIGNED_OUT)) {
                later(0, () -> receiver.ended(explained(why)));
                return;
            }
            if (!why.isTemporary()) {
                receiver.ended(why);
                return;
            }
            receiver.dropped(code == TOO_LARGE);
            later(0, () -> {
                if (worked) {
                    backoff.reset();
                }
                dial(receiver, why);
            });
        }
    }
}
