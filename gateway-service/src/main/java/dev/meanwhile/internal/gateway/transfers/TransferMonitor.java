package dev.meanwhile.internal.gateway.transfers;

import dev.meanwhile.internal.gateway.edge.CallerQuota;
import dev.meanwhile.internal.platform.problems.Problem;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufHolder;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.LastHttpContent;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.json.JsonMapper;

/**
 * Measures how long one connection keeps the gateway waiting, for the rest of a request or for room to write its answer.
 * Time spent waiting for a service does not count. A call that arrives and leaves in one piece sets no timer.
 */
final class TransferMonitor extends ChannelDuplexHandler {
    /** Less than this is no progress, or a byte a second would keep a transfer alive. */
    static final int LEAST_PROGRESS = 4096;

    private static final Duration PERIOD = Duration.ofSeconds(1);

    private final SlowTransfers slowTransfers;
    private final Channel channel;

    private boolean receiving;
    private boolean answering;
    private boolean checkIsDue;
    private boolean newSinceCheck;
    private boolean slow;

    /** Bytes of bodies that were read, or were handed over for writing. */
    private long bytes;

    private long movedAtProgress;
    private volatile Duration standstill = Duration.ZERO;

    TransferMonitor(SlowTransfers slowTransfers, Channel channel) {
        this.slowTransfers = slowTransfers;
        this.channel = channel;
    }

    /** For how long the transfer has waited for its client since it last made progress. */
    Duration standstill() {
        return standstill;
    }

    /** May be called from any thread. The client is told why, unless its answer has begun. */
    void end(Problem why) {
        channel.eventLoop().execute(() -> {
            ChannelHandlerContext context = channel.pipeline().context(this);
            if (context == null || !channel.isActive()) {
                return;
            }
            if (unsent() > 0) {
                // Or the kernel would go on holding what the client does not read.
                channel.config().setOption(ChannelOption.SO_LINGER, 0);
            } else if (!answering) {
                context.writeAndFlush(answer(why));
            }
            context.close();
        });
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (message instanceof HttpRequest) {
            receiving = true;
            answering = false;
            // A client cannot start afresh by asking for more than it reads.
            if (unsent() == 0) {
                reset();
                newSinceCheck = checkIsDue;
            }
        }
        bytes += sizeOf(message);
        receiving &= !(message instanceof LastHttpContent);
        context.fireChannelRead(message);
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.fireChannelReadComplete();
        if (receiving) {
            checkLater();
        }
    }

    @Override
    public void write(ChannelHandlerContext context, Object message, ChannelPromise promise) {
        answering |= message instanceof HttpResponse answer && answer.status().code() >= 200;
        bytes += sizeOf(message);
        context.write(message, promise);
    }

    @Override
    public void flush(ChannelHandlerContext context) {
        context.flush();
        if (unsent() > 0) {
            checkLater();
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        reset();
        context.fireChannelInactive();
    }

    private void checkLater() {
        if (!checkIsDue) {
            checkIsDue = true;
            channel.eventLoop().schedule(this::check, PERIOD.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void check() {
        checkIsDue = false;
        long unsent = unsent();
        if (!channel.isActive() || (!receiving && unsent == 0)) {
            reset();
            return;
        }
        checkLater();
        // Reading is off while the service takes no more.
        boolean waitsForClient = unsent > 0 || channel.config().isAutoRead();
        if (newSinceCheck || !waitsForClient) {
            newSinceCheck = false;
            return;
        }
        boolean progressed = bytes - unsent - movedAtProgress >= LEAST_PROGRESS;
        if (progressed) {
            movedAtProgress = bytes - unsent;
        }
        standstill = progressed ? Duration.ZERO : standstill().plus(PERIOD);
        if (slow) {
            slowTransfers.endIfStalled(this);
        } else {
            slow = true;
            slowTransfers.add(this, CallerQuota.of(channel));
        }
    }

    private void reset() {
        if (slow) {
            slow = false;
            slowTransfers.remove(this);
        }
        movedAtProgress = bytes;
        standstill = Duration.ZERO;
    }

    private long unsent() {
        ChannelOutboundBuffer queue = channel.unsafe().outboundBuffer();
        return queue == null ? 0 : queue.totalPendingWriteBytes();
    }

    private static long sizeOf(Object message) {
        if (message instanceof ByteBufHolder part) {
            return part.content().readableBytes();
        }
        return message instanceof ByteBuf part ? part.readableBytes() : 0;
    }

    private static HttpResponse answer(Problem problem) {
        byte[] body = JsonMapper.shared().writeValueAsBytes(problem.body());
        var answer = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1, HttpResponseStatus.valueOf(problem.status()), Unpooled.wrappedBuffer(body));
        problem.headers().forEach(answer.headers()::add);
        HttpUtil.setContentLength(answer, body.length);
        HttpUtil.setKeepAlive(answer, false);
        return answer;
    }
}
