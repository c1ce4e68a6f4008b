package dev.meanwhile.internal.host.sockets;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.unit.DataSize;

/**
 * @param port Where this service takes sockets; 0 picks a free port.
 * @param address The interface on which this service takes sockets.
 * @param direct Whether clients dial the socket port themselves, at the host by which they reached the gateway.
 * @param publicUrl The ws:// or wss:// address at which clients reach this very node, if there is one.
 * @param max Open sockets per replica.
 * @param messageSize The size of a client's message.
 * @param messagesPerSecond Messages per connection. This holds even with rate limits off.
 * @param unsent Unsent bytes per connection, beyond one whole view.
 * @param pingAfter The silence after which a client is pinged.
 * @param closeAfter The silence after which a client is closed.
 * @param seatHeld How long a ticket is good for, and a seat is held for it or after a drop.
 */
@ConfigurationProperties("meanwhile.socket")
public record SocketSettings(
        @DefaultValue("0") int port,
        @DefaultValue("0.0.0.0") String address,
        @DefaultValue("false") boolean direct,
        @Nullable String publicUrl,
        @DefaultValue("100000") int max,
        @DefaultValue("4KB") DataSize messageSize,
        @DefaultValue("60") int messagesPerSecond,
        @DefaultValue("256KB") DataSize unsent,
        @DefaultValue("5s") Duration pingAfter,
        @DefaultValue("15s") Duration closeAfter,
        @DefaultValue("30s") Duration seatHeld) {}
