package dev.meanwhile.internal.gateway.transfers;

import io.netty.channel.Channel;
import io.netty.channel.epoll.EpollSocketChannelConfig;
import org.springframework.boot.reactor.netty.NettyServerCustomizer;
import org.springframework.stereotype.Component;
import reactor.netty.NettyPipeline;
import reactor.netty.http.server.HttpServer;

/** Gives each client's connection its {@link TransferMonitor}. */
@Component
class TransferMonitoring implements NettyServerCustomizer {
    /** Linux would take megabytes for a client that reads nothing, and hide the progress of one that reads slowly. */
    private static final int UNSENT_BYTES_IN_KERNEL = 32 << 10;

    private final SlowTransfers slowTransfers;

    TransferMonitoring(SlowTransfers slowTransfers) {
        this.slowTransfers = slowTransfers;
    }

    @Override
    public HttpServer apply(HttpServer server) {
        return server.doOnChannelInit((observer, channel, address) -> monitor(channel));
    }

    private void monitor(Channel channel) {
        if (channel.config() instanceof EpollSocketChannelConfig linux) {
            linux.setTcpNotSentLowAt(UNSENT_BYTES_IN_KERNEL);
        }
        if (channel.pipeline().get(NettyPipeline.HttpTrafficHandler) != null) {
            channel.pipeline()
                    .addBefore(NettyPipeline.HttpTrafficHandler, null, new TransferMonitor(slowTransfers, channel));
        }
    }
}
