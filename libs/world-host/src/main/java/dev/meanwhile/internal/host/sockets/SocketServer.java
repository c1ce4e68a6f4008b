package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.host.ownership.NodeSettings;
import dev.meanwhile.internal.host.runtime.EventLoops;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import java.net.InetSocketAddress;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.web.util.UriComponentsBuilder;

/** Listens for sockets, and says where a client finds them. */
@Component
class SocketServer implements Sockets {
    private static final int LONGEST_HANDSHAKE_BODY = 1024;

    private final SocketSettings settings;
    private final Tickets tickets;
    private final Connections connections;
    private final int port;
    private final String node;

    SocketServer(
            SocketSettings settings,
            NodeSettings nodeSettings,
            EventLoops loops,
            Tickets tickets,
            Connections connections) {
        this.settings = settings;
        this.tickets = tickets;
        this.connections = connections;
        int unsent = (int) settings.unsent().toBytes();
        Channel listener = loops.server()
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.WRITE_BUFFER_WATER_MARK, new WriteBufferWaterMark(unsent, unsent))
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(
                                        new HttpServerCodec(),
                                        new HttpObjectAggregator(LONGEST_HANDSHAKE_BODY),
                                        new Handshake(tickets, connections, loops));
                    }
                })
                .bind(settings.address(), settings.port())
                .syncUninterruptibly()
                .channel();
        port = ((InetSocketAddress) listener.localAddress()).getPort();
        node = nodeSettings.address("ws", port);
    }

    @Override
    public int count() {
        return connections.count();
    }

    @Override
    public void close(Predicate<ConnectionHandler> where, CloseCode why) {
        connections.close(where, why);
    }

    @Override
    public String issueUrl(
            ConnectionHandler handler, UUID worldId, UUID playerId, UUID deviceId, @Nullable String origin) {
        String ticket = tickets.issue(new Ticket(UUID.randomUUID(), node, worldId, playerId, deviceId), handler);
        return base(origin) + Ticket.PATH + "?" + Ticket.PARAMETER + "=" + ticket;
    }

    private String base(@Nullable String origin) {
        String publicUrl = settings.publicUrl();
        if (publicUrl != null && !publicUrl.isEmpty()) {
            return publicUrl;
        }
        if (origin == null) {
            return node;
        }
        return settings.direct()
                ? UriComponentsBuilder.fromUriString(origin)
                        .scheme("ws")
                        .port(port)
                        .toUriString()
                : origin.replaceFirst("^http", "ws");
    }
}
