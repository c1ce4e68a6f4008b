package dev.meanwhile.internal.launcher.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.launcher.Failure;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.net.URI;
import java.net.URLEncoder;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays in a room, and is matched again when it ends. It reads no more of a frame than it measures. */
final class SocketBot extends SimpleChannelInboundHandler<WebSocketFrame> implements Bot {
    private static final int COMMANDS_TIMED = 256;
    private static final String TICK = "{\"tick\":";
    private static final String ID = "{\"id\":";

    private final Guest guest;
    private final String type;
    private final CommandSource commands;
    private final EventLoop loop;
    private final Executor rejoins;
    private final long[] dueById = new long[COMMANDS_TIMED];
    private @Nullable Channel channel;
    private long lastId;
    private long lastTick = -1;
    private long lastFrameNanos;
    private int closeCode;

    SocketBot(Guest guest, String type, CommandSource commands, EventLoop loop, Executor rejoins) {
        this.guest = guest;
        this.type = type;
        this.commands = commands;
        this.loop = loop;
        this.rejoins = rejoins;
    }

    /** Blocks until the socket is dialled. */
    void join() {
        String path = "/v1/rooms/" + URLEncoder.encode(type, UTF_8) + "/join";
        WebSocketConnector.dial(
                URI.create(
                        Guest.call(Guest.post(guest.to(path), "{}")).path("url").asString()),
                loop,
                this);
    }

    @Override
    public boolean isSharable() {
        // By one socket after another.
        return true;
    }

    @Override
    public void act(long dueNanos) {
        if (channel == null) {
            guest.measurements.failed("no socket");
            return;
        }
        dueById[(int) (++lastId % COMMANDS_TIMED)] = dueNanos;
        channel.writeAndFlush(
                new TextWebSocketFrame("{\"id\":" + lastId + ",\"command\":" + commands.next() + "}"),
                channel.voidPromise());
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        channel = context.channel();
        closeCode = WebSocketCloseStatus.ABNORMAL_CLOSURE.code();
        lastTick = -1;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof TextWebSocketFrame text) {
            read(text.text());
        } else if (frame instanceof PingWebSocketFrame) {
            context.writeAndFlush(new PongWebSocketFrame(frame.content().retain()));
        } else if (frame instanceof CloseWebSocketFrame close) {
            closeCode = close.statusCode();
            context.close();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        channel = null;
        if (closeCode != CloseCode.ENDED.code()) {
            guest.measurements.failed("closed with " + closeCode);
        }
        rejoins.execute(() -> {
            try {
                join();
            } catch (Failure failure) {
                guest.measurements.failed("could not join again");
            }
        });
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    private void read(String frame) {
        guest.measurements.frame(frame.length());
        long tick = Long.parseLong(frame, TICK.length(), frame.indexOf(','), 10);
        // A tick with nothing new has no frame, which is no gap.
        if (tick == lastTick + 1 && lastTick >= 0) {
            guest.measurements.frameGap(lastFrameNanos);
        }
        lastTick = tick;
        lastFrameNanos = System.nanoTime();
        commands.see(frame);
        if (frame.contains("\"you\":")) {
            lastId = Math.max(
                    lastId, JsonMapper.shared().readTree(frame).path("lastId").asLong(0));
            return;
        }
        int answers = frame.endsWith("}]}") ? frame.lastIndexOf("\"answers\":[") : -1;
        if (answers > 0 && frame.indexOf("\"error\"", answers) < 0) {
            for (int id = frame.indexOf(ID, answers); id > 0; id = frame.indexOf(ID, id + 1)) {
                answered(Long.parseLong(frame, id + ID.length(), frame.indexOf('}', id), 10));
            }
        } else if (answers > 0) {
            JsonMapper.shared()
                    .readTree("{" + frame.substring(answers))
                    .get("answers")
                    .forEach(this::answered);
        }
    }

    private void answered(long id) {
        guest.measurements.answered(dueById[(int) (id % COMMANDS_TIMED)]);
    }

    private void answered(JsonNode answer) {
        answered(answer.get("id").asLong());
        if (answer.has("error")) {
            guest.measurements.refused(answer.get("error").asString());
        }
    }
}
