package dev.meanwhile.games.airline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.Bridge;
import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.RoomType;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OfflineTest {

    private static final Instant START = Instant.parse("2030-01-07T00:00:00Z");
    private static final RoomType AIRLINE = new AirlineGame().rooms().get(0);

    @Test
    void aGameAgainstComputersSavedInMidTurnEndsAsIfItHadStayedOpen() {
        LocalServer server = LocalServer.start(AIRLINE, Options.of(Map.of("computers", 2)), 7, START);
        server.advanceTo(START.plusSeconds(250));
        connect(server, new ArrayList<>()).send("""
                {"id":1,"command":{"type":"bid","airport":"LIS","amount":654321}}""".getBytes(UTF_8));

        LocalServer reopened = LocalServer.open(AIRLINE, server.save());

        List<String> frames = playOut(reopened);
        assertThat(frames).isEqualTo(playOut(server));
        assertThat(frames.get(0)).contains("\"turn\":3", "\"amount\":654321");
        assertThat(frames.get(frames.size() - 1)).contains("\"winner\"");
    }

    private static List<String> playOut(LocalServer server) {
        List<String> frames = new ArrayList<>();
        connect(server, frames);
        server.advanceTo(START.plus(Duration.ofDays(1)));
        return frames;
    }

    private static Bridge connect(LocalServer server, List<String> frames) {
        return server.connect(Player.of("ann", "Ann"), new Bridge.Listener() {
            @Override
            public void frame(byte[] json) {
                frames.add(new String(json, UTF_8));
            }

            @Override
            public void closed(int code) {}
        });
    }
}
