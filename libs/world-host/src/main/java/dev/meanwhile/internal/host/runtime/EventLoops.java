package dev.meanwhile.internal.host.runtime;

import dev.meanwhile.internal.platform.problems.Problem;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.springframework.stereotype.Component;

/** One event loop per core, on native epoll where there is one. */
@Component
public class EventLoops implements AutoCloseable {
    private final EventLoopGroup group = groupOf("sockets", Runtime.getRuntime().availableProcessors());
    /** Runs no rules, so that new sockets get in whatever rules do. */
    private final EventLoopGroup handshakes = groupOf("handshakes", 1);

    private final List<EventLoop> all = StreamSupport.stream(group.spliterator(), false)
            .map(EventLoop.class::cast)
            .toList();
    // Each takes its own turns: with one socket after each room, a shared count would put every room on one loop.
    private final AtomicInteger rooms = new AtomicInteger();
    private final AtomicInteger sockets = new AtomicInteger();
    private volatile List<EventLoop> working = all;

    EventLoop forRoom() {
        return next(rooms);
    }

    /** For a socket whose world lives on no loop. */
    public EventLoop forSocket() {
        return next(sockets);
    }

    void avoid(Predicate<EventLoop> stalled) {
        working = all.stream().filter(stalled.negate()).toList();
    }

    public ServerBootstrap server() {
        return new ServerBootstrap()
                .group(handshakes)
                .channel(Epoll.isAvailable() ? EpollServerSocketChannel.class : NioServerSocketChannel.class);
    }

    @Override
    public void close() {
        for (EventLoopGroup each : List.of(handshakes, group)) {
            // A loop that is stuck in a game's rules never ends.
            each.shutdownGracefully(0, 2, TimeUnit.SECONDS).awaitUninterruptibly(3, TimeUnit.SECONDS);
        }
    }

    private EventLoop next(AtomicInteger turn) {
        List<EventLoop> loops = working;
        if (loops.isEmpty()) {
            throw Problem.unavailable("busy", "Every thread of this server is stuck in a game's rules. Try again.");
        }
        return loops.get(Math.floorMod(turn.getAndIncrement(), loops.size()));
    }

    private static EventLoopGroup groupOf(String name, int threads) {
        return new MultiThreadIoEventLoopGroup(
                threads,
                new DefaultThreadFactory(name, true),
                Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    }
}
