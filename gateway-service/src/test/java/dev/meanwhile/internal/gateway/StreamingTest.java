package dev.meanwhile.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.netty.buffer.ByteBuf;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

class StreamingTest {

    @BeforeEach
    void reset() {
        TestGateway.reset();
    }

    @Test
    void anUploadArrivesAsItIsSentAndOneThatIsCutOffNeverLooksWhole() throws IOException {
        var received = new AtomicLong();
        var whole = new CompletableFuture<Boolean>();
        TestGateway.behaviour = (request, response) -> request.receive()
                .doOnNext(bytes -> received.addAndGet(bytes.readableBytes()))
                .doOnComplete(() -> whole.complete(true))
                .doFinally(signal -> whole.complete(false))
                .then()
                .onErrorComplete();
        try (var socket = new Socket("127.0.0.1", TestGateway.PORT)) {
            socket.getOutputStream()
                    .write("PUT /v1/saves/a HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n"
                            .getBytes(UTF_8));
            await().until(() -> received.get() == 4);
        }
        assertThat(whole).succeedsWithin(Duration.ofSeconds(20)).isEqualTo(false);
    }

    @Test
    void aDownloadArrivesAsItIsSentAndOneThatIsCutOffNeverLooksWhole() throws Exception {
        Sinks.Empty<Void> cut = Sinks.empty();
        TestGateway.behaviour = (request, response) -> response.sendString(Flux.concat(Mono.just("half"), Mono.never()))
                .then()
                .or(cut.asMono()
                        .doOnSuccess(none ->
                                response.withConnection(open -> open.channel().close()))
                        .then(Mono.never()));
        try (InputStream body = TestGateway.HTTP
                .send(TestGateway.request("/v1/blobs/a").build(), HttpResponse.BodyHandlers.ofInputStream())
                .body()) {
            assertThat(body.readNBytes(4)).asString().isEqualTo("half");
            cut.tryEmitEmpty();
            assertThatThrownBy(body::read).isInstanceOf(IOException.class);
        }
    }

    @Test
    void aLargeUploadThatAsksFirstArrivesWhole() {
        TestGateway.behaviour = (request, response) -> response.sendString(request.receive()
                .map(ByteBuf::readableBytes)
                .reduce(0, Integer::sum)
                .map(String::valueOf));
        var upload = TestGateway.request("/admin/v1/blobs/a")
                .expectContinue(true)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .PUT(HttpRequest.BodyPublishers.ofByteArray(new byte[20_000_000]));
        assertThat(TestGateway.send(upload).body()).isEqualTo("20000000");
    }
}
