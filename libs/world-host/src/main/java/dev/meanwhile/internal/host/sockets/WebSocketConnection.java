package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.BinaryWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.event.Level;

/** One client's socket. It enforces the limits, so that a handler only sees well-behaved clients. */
final class WebSocketConnection extends SimpleChannelInboundHandler<WebSocketFrame> implements Connection {
    private static final Logger log = LoggerFactory.getLogger(WebSocketConnection.class);
    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);
    /** Hanging up on unread bytes resets the connection, which can cost the client the close code. */
    private static final int SECONDS_TO_ACKNOWLEDGE_CLOSE = 2;

    final Ticket ticket;
    private final String playerId;
    private final long joinNumber;
    private final Channel channel;
    private final EventLoop loop;
    private final FrameWriter writer;
    private final ConnectionHandler handler;
    private final SocketSettings settings;
    private final SocketMeters meters;
    private final Set<WebSocketConnection> open;
    private final long nanosPerMessage;
    private volatile long heardAt = System.nanoTime();
    private long pingedAt = heardAt;
    /** Moves ahead with each message; a client may run one second ahead of the clock. */
    private long allowanceUsedUntil = heardAt;

    private volatile boolean closing;

    /** @param open holds it for as long as it is open */
    WebSocketConnection(
            Channel channel,
            Tickets.Pass pass,
            SocketSettings settings,
            SocketMeters meters,
            Set<WebSocketConnection> open) {
        this.channel = channel;
        this.loop = channel.eventLoop();
        this.writer = new FrameWriter(channel);
        this.ticket = pass.ticket();
        this.playerId = ticket.playerId().toString();
        this.joinNumber = pass.number();
        this.handler = pass.handler();
        this.settings = settings;
        this.meters = meters;
        this.open = open;
        nanosPerMessage = SECOND / settings.messagesPerSecond();
    }

    ConnectionHandler handler() {
        return handler;
    }

    @Override
    public String playerId() {
        return playerId;
    }

    @Override
    public long joinNumber() {
        return joinNumber;
    }

    @Override
    public void send(byte[] frame, int viewBytes) {
        if (loop.inEventLoop()) {
            FrameBatch.add(loop, () -> sendNow(frame, viewBytes));
        } else {
            loop.execute(() -> sendNow(frame, viewBytes));
        }
    }

    /** Never throws, so that the frames of others still go out. */
    private void sendNow(byte[] frame, int viewBytes) {
        if (writer.bytesOverAllowance() > viewBytes) {
            meters.framesDropped.increment();
            closeNow(CloseCode.TOO_SLOW);
        } else if (!closing) {
            writer.sendText(frame);
            meters.framesSent.increment();
        }
    }

    @Override
    public void close(CloseCode why) {
        loop.execute(() -> closeNow(why));
    }

    @Override
    public void closeDiscarding(CloseCode why) {
        closeNow(why);
    }

    void checkSilence() {
        long now = System.nanoTime();
        long pingAfter = settings.pingAfter().toNanos();
        if (now - heardAt > settings.closeAfter().toNanos()) {
            close(CloseCode.SILENT);
        } else if (now - heardAt > pingAfter && now - pingedAt > pingAfter) {
            pingedAt = now;
            loop.execute(() -> writer.queue(new PingWebSocketFrame()));
        }
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        open.add(this);
        channel.closeFuture().addListener(closed -> leave());
        handler.connected(this);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof CloseWebSocketFrame) {
            if (closing) {
                channel.close();
            } else {
                hangUp(frame.retain()).addListener(ChannelFutureListener.CLOSE);
            }
        } else if (!closing && withinRate()) {
            take(frame);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            closeNow(CloseCode.TOO_LARGE);
        } else if (cause instanceof CorruptedWebSocketFrameException corrupt) {
            boolean tooLarge = corrupt.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG);
            closeNow(tooLarge ? CloseCode.TOO_LARGE : CloseCode.PROTOCOL_ERROR);
        } else {
            log.atLevel(cause instanceof IOException ? Level.DEBUG : Level.WARN)
                    .setCause(cause)
                    .log("A socket failed");
            channel.close();
        }
    }

    private void take(WebSocketFrame frame) {
        // Godot 3 sends its JSON in binary frames.
        if (frame instanceof TextWebSocketFrame || frame instanceof BinaryWebSocketFrame) {
            handler.received(this, ByteBufUtil.getBytes(frame.content()));
        } else if (frame instanceof PingWebSocketFrame && channel.isWritable()) {
            writer.queue(new PongWebSocketFrame(frame.content().retain()));
        }
    }

    private boolean withinRate() {
        long now = System.nanoTime();
        heardAt = now;
        allowanceUsedUntil = now + Math.max(0, allowanceUsedUntil - now) + nanosPerMessage;
        if (allowanceUsedUntil - now > SECOND) {
            closeNow(CloseCode.TOO_MANY_MESSAGES);
        }
        return !closing;
    }

    private void closeNow(CloseCode why) {
        if (!closing) {
            meters.closedFor(why).increment();
            hangUp(new CloseWebSocketFrame(why.code(), why.reason()));
        }
    }

    private ChannelFuture hangUp(WebSocketFrame close) {
        ChannelFuture written = writer.queue(close);
        loop.schedule(() -> channel.close(), SECONDS_TO_ACKNOWLEDGE_CLOSE, TimeUnit.SECONDS);
        leave();
        return written;
    }

    private void leave() {
        if (!closing) {
            closing = true;
            open.remove(this);
            // A failed write ends up here from within the handler's own loop over its connections.
            loop.execute(() -> handler.disconnected(this));
        }
    }
}
