package dev.meanwhile.sdk.internal.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.sdk.MeanwhileException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A line over the engine's {@link Bridge}, which never drops. */
public final class BridgeLine implements Line {
    private final Function<Bridge.Listener, Bridge> connect;
    private final CompletableFuture<Bridge> bridge = new CompletableFuture<>();

    public BridgeLine(Function<Bridge.Listener, Bridge> connect) {
        this.connect = connect;
    }

    @Override
    public void start(Receiver receiver) {
        try {
            bridge.complete(connect.apply(new Bridge.Listener() {
                @Override
                public void frame(byte[] json) {
                    receiver.message(new String(json, UTF_8));
                }

                @Override
                public void closed(int code) {
                    receiver.ended(Line.endFor(code, Line.LEFT)
                            .orElseGet(() -> new MeanwhileException("closed", "The bridge was closed with " + code)));
                }
            }));
        } catch (Refusal refusal) {
            throw new MeanwhileException(refusal.code(), String.valueOf(refusal.getMessage()), refusal);
        }
    }

    @Override
    public void send(String text) {
        bridge.join().send(text.getBytes(UTF_8));
    }

    @Override
    public void close() {
        bridge.thenAccept(Bridge::close);
    }

    @Override
    public void leave() {
        close();
    }
}
