package dev.meanwhile.sdk.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class HttpTest {

    @Test
    void onlySocketsArePinged() {
        try (var http = new Http("http://127.0.0.1", Duration.ZERO)) {
            assertThat(http)
                    .hasFieldOrPropertyWithValue("client.pingIntervalMillis", 0)
                    .hasFieldOrPropertyWithValue("sockets.pingIntervalMillis", 5_000);
        }
    }
}
